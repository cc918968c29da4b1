// One list: its text, and what the engine makes of it.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Editor } from "../editor/editor";
import { diagnostics } from "../editor/marks";
import { quick } from "../engine/client";
import type { Action, Picked } from "../engine/types";
import { useReply } from "../engine/useReply";
import { contentsOf } from "../keeping/list";
import { shelf } from "../keeping/shelf";
import type { Kept } from "../keeping/stored";
import { say, sayRefusal, withdrawUndo } from "../messages";
import { Remarks } from "../parts/Remarks";
import { RulesPicker } from "../parts/RulesPicker";
import { Total } from "../parts/Total";
import { AddUnit } from "./AddUnit";
import { Breakdown } from "./Breakdown";
import { TakeAway } from "./TakeAway";
import { takeAction } from "./takeAction";
import { useArmyName } from "./useArmyName";

export function ListView({ list }: { list: Kept }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const results = useRef<HTMLElement>(null);
  const [editor, setEditor] = useState<Editor | null>(null);
  const [isAdding, setIsAdding] = useState(false);
  const isEmpty = list.text.trim() === "";
  const latest = useReply(quick, "live", isEmpty ? null : { list: contentsOf(list) });
  const live = latest?.answer ?? latest?.refusal;
  // The rest is slow to lay out, so it follows once the total is drawn.
  const [shown, setShown] = useState(latest);
  useEffect(() => setShown(latest), [live]);
  const details = shown?.answer ?? shown?.refusal;

  useArmyName(list, live?.name);

  // The view is made afresh for each list, so this runs once.
  useLayoutEffect(() => {
    if (!box.current) return;
    const made = new Editor(box.current, list.text, (text) => {
      withdrawUndo();
      shelf.change(list.id, { text });
    });
    setEditor(made);
    return () => {
      withdrawUndo();
      made.view.destroy();
    };
  }, []);

  useLayoutEffect(() => editor?.follow(list.text), [editor, list.text]);

  const take = (action: Action): void => {
    if (editor && shown) void takeAction(action, shown.given.list, editor);
  };

  useLayoutEffect(() => {
    if (!editor || (shown && shown.given.list.text !== list.text)) return;
    // Mistakes in the house rules are on that file's lines, and not on these.
    const remarks = shown?.answer?.remarks ?? [];
    editor.mark(diagnostics(remarks, editor.view.state.doc, take));
  }, [editor, shown]);

  const takeByButton = (action: Action): void => {
    // The button is about to go, and would take the focus with it.
    results.current?.focus({ preventScroll: true });
    take(action);
  };

  const addUnit = async (picked: Picked): Promise<void> => {
    if (!editor) return;
    const given = contentsOf(list);
    const reply = await quick.ask("add", { list: given, picked, line: editor.cursorLine });
    setIsAdding(false);
    if (reply.refusal) return sayRefusal("Nothing is added", reply.refusal);
    // Its line numbers are of no use in any other text, as after a double tap.
    if (editor.text !== given.text) return;
    const line = editor.addLine(reply.answer);
    say({ text: `Added line ${line}.`, undo: () => editor.undo(), isOfEditor: true });
  };

  return (
    <>
      <Total live={live} otherwise={isEmpty ? "No units yet" : "Pricing…"} />
      <div class="columns">
        <section aria-label="Writing" class="writing">
          <div class="editor" ref={box} />
          <div class="row">
            <button type="button" class="chief" onClick={() => setIsAdding(true)}>
              Add a unit
            </button>
            <button
              type="button"
              onClick={() => editor?.undo() || say({ text: "Nothing to undo." })}
            >
              Undo
            </button>
            <button
              type="button"
              onClick={() => editor?.redo() || say({ text: "Nothing to redo." })}
            >
              Redo
            </button>
          </div>
        </section>
        <div>
          <section aria-label="Prices" ref={results} tabIndex={-1}>
            {details && (
              <Remarks
                remarks={details.remarks}
                onTake={takeByButton}
                onGoTo={(line) => editor?.goTo(line)}
              />
            )}
            {details && <Breakdown live={details} />}
          </section>
          <TakeAway list={list} />
          <div class="card">
            <RulesPicker
              rules={list.rules}
              onChange={(rules) => shelf.change(list.id, { rules })}
            />
          </div>
        </div>
      </div>
      {isAdding && (
        <AddUnit
          line={editor?.cursorLine ?? 1}
          rules={list.rules}
          onAdd={addUnit}
          onClose={() => setIsAdding(false)}
        />
      )}
    </>
  );
}
