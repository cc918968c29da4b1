// One short message at a time, at the foot of the screen.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Live } from "./engine/types";
import { Words } from "./parts/Words";

interface Message {
  text: string;
  /** A fault stays until it is dismissed. */
  isFault?: boolean;
  undo?: () => void;
  /** Its undo is the editor's, which takes back whatever was changed last. */
  isOfEditor?: boolean;
}

const MS_TO_READ = 4000;
const MS_TO_UNDO = 10_000;

let current: Message | null = null;
let redraw: (message: Message | null) => void = () => {};

export function say(message: Message | null): void {
  current = message;
  redraw(message);
}

/** Takes down an offer to undo, once something else has changed and it would undo that. */
export function withdrawUndo(): void {
  if (current?.isOfEditor) say(null);
}

export function sayRefusal(what: string, { remarks }: Live): void {
  const [first] = remarks;
  say({
    text: `${what}: ${[first?.message, first?.help].filter(Boolean).join("; ")}.`,
    isFault: true,
  });
}

export function Messages(): JSX.Element {
  const [message, setMessage] = useState(current);
  redraw = setMessage;
  useEffect(() => {
    if (!message || message.isFault) return;
    const timer = setTimeout(() => say(null), message.undo ? MS_TO_UNDO : MS_TO_READ);
    return () => clearTimeout(timer);
  }, [message]);
  const undo = (): void => {
    message?.undo?.();
    say(null);
  };
  return (
    <section class="messages" aria-live="polite" aria-label="Messages">
      {message && (
        <div class={message.isFault ? "is-bad" : ""}>
          <span>
            <Words text={message.text} />
          </span>
          {message.undo && (
            <button type="button" onClick={undo}>
              Undo that
            </button>
          )}
          {message.isFault && (
            <button type="button" onClick={() => say(null)}>
              Dismiss
            </button>
          )}
        </div>
      )}
    </section>
  );
}
