import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Editor } from "../editor/editor";
import { store } from "../keeping/store";
import type { Thing } from "../keeping/thing";

/** An editor in `box` for one list. It stores what is typed, and follows any other change. */
export function useEditor(box: RefObject<HTMLElement | null>, list: Thing): Editor | null {
  const [editor, setEditor] = useState<Editor | null>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    let shown = list;
    const made = new Editor(box.current, list, (text) => store.change(shown, { text }));
    // It must not wait for a redraw, or the next letter would be typed into an old text.
    const stopListening = store.listen(() => {
      shown = store.get(list.id) ?? shown;
      made.follow(shown.text);
    });
    setEditor(made);
    return () => {
      stopListening();
      made.close();
    };
  }, [list.id]);
  return editor;
}
