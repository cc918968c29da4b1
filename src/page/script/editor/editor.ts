// The text of one list, in CodeMirror.

import { defaultKeymap } from "@codemirror/commands";
import { lintKeymap, setDiagnostics } from "@codemirror/lint";
import { EditorState, Transaction } from "@codemirror/state";
import {
  EditorView,
  type KeyBinding,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
} from "@codemirror/view";
import type { Act, Live } from "../engine/types";
import { difference } from "../keeping/earlier";
import { withPlainLines } from "../keeping/passed";
import { comments } from "./comments";
import { diagnostics } from "./marks";
import { pointsBeside, showPoints } from "./points";
import { theme } from "./theme";

const HINT = "Type or paste a list, one unit a line:\n\n34e Ligne: 3 x 36 veteran";

/** The list keeps its own steps to undo, since taps make some while there is no editor. */
interface Owner {
  type: (text: string) => void;
  travel: (way: "undo" | "redo") => void;
}

export class Editor {
  readonly #view: EditorView;

  constructor(parent: HTMLElement | null, text: string, owner: Owner) {
    const report = (update: ViewUpdate): void => {
      const isOwn = !update.transactions.some((own) => own.annotation(Transaction.remote));
      if (update.docChanged && isOwn) owner.type(update.state.doc.toString());
    };
    const travel = (way: "undo" | "redo") => (): boolean => {
      owner.travel(way);
      return true;
    };
    const undoKeys: KeyBinding[] = [
      { key: "Mod-z", run: travel("undo"), shift: travel("redo") },
      { key: "Mod-y", run: travel("redo") },
    ];
    // A phone's own undo comes as input, and not as a key.
    const beforeinput = ({ inputType }: InputEvent): boolean =>
      (inputType === "historyUndo" && travel("undo")()) ||
      (inputType === "historyRedo" && travel("redo")());
    const extensions = [
      lineNumbers(),
      pointsBeside,
      placeholder(HINT),
      comments,
      theme,
      // Tab is left alone, so that it still leads out of the editor.
      keymap.of([...defaultKeymap, ...undoKeys, ...lintKeymap]),
      EditorView.domEventHandlers({ beforeinput }),
      EditorView.lineWrapping,
      EditorView.clipboardInputFilter.of(withPlainLines),
      EditorView.contentAttributes.of({ "aria-label": "The list", tabindex: "0" }),
      EditorView.updateListener.of(report),
    ];
    const state = EditorState.create({ doc: text, extensions });
    this.#view = new EditorView({ parent: parent ?? undefined, state });
  }

  close(): void {
    this.#view.destroy();
  }

  /** Takes on a text from elsewhere. Only what differs is replaced, which keeps the cursor. */
  follow(text: string): void {
    const old = this.#view.state.doc.toString();
    if (old === text) return;
    const { start, end } = difference(old, text);
    this.#view.dispatch({
      changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
      annotations: Transaction.remote.of(true),
    });
  }

  goTo(line: number): void {
    const { doc } = this.#view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.#view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.#view.focus();
  }

  /** `live` is what the engine makes of the text that it holds. */
  show(live: Live, take: (act: Act) => void): void {
    const { state } = this.#view;
    const marks = setDiagnostics(state, diagnostics(live.remarks, state.doc, take));
    this.#view.dispatch(marks, showPoints(live.army?.rows ?? [], state.doc));
  }
}
