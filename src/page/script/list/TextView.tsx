// A list's text, with the engine's marks on it and each line's points beside it.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../editor/editor";
import type { Act, Live } from "../engine/types";
import { store } from "../keeping/store";
import type { Thing } from "../keeping/thing";
import { storeTyped, travel } from "./history";

interface Props {
  list: Thing;
  isShown: boolean;
  /** There is none while the engine is behind the text. */
  live: Live | undefined;
  cursor: { line: number } | null;
  onTake: (act: Act) => void;
}

export function TextView({ list, isShown, live, cursor, onTake }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const isWanted = useRef(false);
  isWanted.current ||= isShown;

  // The editor is slow to start, and a phone may never need it.
  useEffect(() => {
    if (!isWanted.current) return;
    const opening = import("../editor/editor").then(({ Editor }) => {
      let shown = store.get(list.id) ?? list;
      const made = new Editor(box.current, shown.text, {
        type: (text) => storeTyped(shown, text),
        travel: (way) => travel(list.id, way),
      });
      // It must not wait for a redraw, or the next letter would be typed into an old text.
      const stopListening = store.listen(() => {
        shown = store.get(list.id) ?? shown;
        made.follow(shown.text);
      });
      setEditor(made);
      return (): void => {
        stopListening();
        made.close();
      };
    });
    return () => void opening.then((close) => close());
  }, [isWanted.current]);

  useLayoutEffect(() => {
    if (live) editor?.show(live, onTake);
  }, [editor, live]);
  useLayoutEffect(() => {
    if (cursor) editor?.goTo(cursor.line);
  }, [editor, cursor]);

  return (
    <section aria-label="Text" class="writing" hidden={!isShown}>
      <div class="editor" ref={box} />
    </section>
  );
}
