// One short message at a time, at the foot of the screen.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Live } from "./engine/types";
import { store } from "./keeping/store";
import type { Thing } from "./keeping/thing";
import { Words } from "./parts/Words";

interface Message {
  text: string;
  /** Until it is dismissed. So does a fault. */
  stays?: boolean;
  isFault?: boolean;
  /** The change can be undone until the thing changes again. */
  change?: { before: Thing; after: Thing };
  button?: { label: string; press: () => void };
}

const MS_TO_READ = 4000;
const MS_TO_UNDO = 10_000;

let current: Message | null = null;
let redraw: (message: Message | null) => void = () => {};

export function say(message: Message | null): void {
  current = message;
  redraw(message);
}

/** Says what has just been done to a thing, and offers to make it what it was `before`. */
export function sayDone(text: string, before: Thing): void {
  const after = store.get(before.id) ?? before;
  say({ text, change: { before, after } });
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
  const stays = message?.stays || message?.isFault;
  const change = message?.change;
  const canUndo = change && store.get(change.after.id)?.revision === change.after.revision;
  useEffect(() => {
    if (!message || stays) return;
    const timer = setTimeout(() => say(null), change || message.button ? MS_TO_UNDO : MS_TO_READ);
    return () => clearTimeout(timer);
  }, [message]);
  const undo = (): void => {
    say(null);
    if (change)
      store.change(change.after, { text: change.before.text, place: change.before.place });
  };
  return (
    <section class="messages" aria-live="polite" aria-label="Messages">
      {message && (
        <div class={message.isFault ? "is-bad" : ""}>
          <span>
            <Words text={message.text} />
          </span>
          {canUndo && (
            <button type="button" onClick={undo}>
              Undo that
            </button>
          )}
          {message.button && (
            <button type="button" onClick={message.button.press}>
              {message.button.label}
            </button>
          )}
          {stays && (
            <button type="button" onClick={() => say(null)}>
              Dismiss
            </button>
          )}
        </div>
      )}
    </section>
  );
}
