// The text of one list, in CodeMirror. Every change to it can be undone.

import {
  defaultKeymap,
  history,
  historyField,
  historyKeymap,
  isolateHistory,
  redo,
  undo,
} from "@codemirror/commands";
import { type Diagnostic, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import type { Rewrite } from "../engine/types";
import { difference } from "../keeping/earlier";
import { withPlainLines } from "../keeping/passed";
import { comments } from "./comments";
import { theme } from "./theme";

const HINT = "Type or paste a list, one unit a line:\n\n34e Ligne: 3 x 36 veteran";

const FIELDS = { history: historyField };

/** The editor of each list that this tab has had open, as it was left, with its steps to undo. */
const closed = new Map<string, unknown>();

export class Editor {
  readonly view: EditorView;
  /** The list's. */
  readonly id: string;

  constructor(
    parent: HTMLElement,
    { id, text }: { id: string; text: string },
    onChange: (text: string) => void,
  ) {
    const report = (update: ViewUpdate): void => {
      const isOwn = !update.transactions.some((own) => own.annotation(Transaction.remote));
      if (update.docChanged && isOwn) onChange(this.text);
    };
    const extensions = [
      // Each letter that is typed in another tab is a step here.
      history({ minDepth: 1000 }),
      lineNumbers(),
      placeholder(HINT),
      comments,
      theme,
      // Tab is left alone, so that it still leads out of the editor.
      keymap.of([...defaultKeymap, ...historyKeymap, ...lintKeymap]),
      EditorView.lineWrapping,
      EditorView.clipboardInputFilter.of(withPlainLines),
      EditorView.contentAttributes.of({ "aria-label": "The list", tabindex: "0" }),
      EditorView.updateListener.of(report),
    ];
    const state = closed.has(id)
      ? EditorState.fromJSON(closed.get(id), { extensions }, FIELDS)
      : EditorState.create({ doc: text, selection: { anchor: text.length }, extensions });
    this.id = id;
    this.view = new EditorView({ parent, state });
    this.follow(text);
  }

  close(): void {
    closed.set(this.id, this.view.state.toJSON(FIELDS));
    this.view.destroy();
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  /** False too once it has been closed, as it may be while the engine works. */
  holds(text: string | undefined): boolean {
    return this.view.dom.isConnected && this.text === text;
  }

  get cursorLine(): number {
    const { doc, selection } = this.view.state;
    return doc.lineAt(selection.main.head).number;
  }

  /** False if there is nothing to undo. */
  undo(): boolean {
    return undo(this.view);
  }

  redo(): boolean {
    return redo(this.view);
  }

  /** Takes on a text from elsewhere. Only what differs is replaced, which keeps the cursor. */
  follow(text: string): void {
    const old = this.text;
    if (old === text) return;
    const { start, end } = difference(old, text);
    this.view.dispatch({
      changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
      annotations: [Transaction.remote.of(true), isolateHistory.of("full")],
    });
  }

  replaceLines(edits: Rewrite[]): void {
    this.#change(edits.map((edit) => this.#replacement(edit)));
  }

  /** The same for edits that add a line, and the cursor goes to its end. Gives its number. */
  addLine(edits: Rewrite[]): number {
    const { doc } = this.view.state;
    const longer = edits.findLast((edit) => edit.text.includes("\n")) ?? { line: 1, text: "" };
    const isAbove = longer.text.endsWith(`\n${doc.line(longer.line).text}`);
    const added = longer.line + (isAbove ? 0 : 1);
    const changes = this.view.state.changes(edits.map((edit) => this.#replacement(edit)));
    this.#change(changes, changes.apply(doc).line(added).to);
    return added;
  }

  #replacement(edit: Rewrite): ChangeSpec {
    const { from, to } = this.view.state.doc.line(edit.line);
    return { from, to, insert: edit.text };
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  mark(diagnostics: Diagnostic[]): void {
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  /** One step to undo, however soon it follows typing. */
  #change(changes: ChangeSpec, anchor?: number): void {
    const selection = anchor === undefined ? undefined : { anchor };
    this.view.dispatch({ changes, selection, annotations: isolateHistory.of("full") });
  }
}
