// One list: its text, and what the engine makes of it.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { diagnostics } from "../editor/marks";
import { quick } from "../engine/client";
import type { Action, Picked } from "../engine/types";
import { useReply } from "../engine/useReply";
import { versionsOf } from "../keeping/earlier";
import { forEngine, rulesNamed, type Titled } from "../keeping/shelf";
import { say, sayDone, sayRefusal } from "../messages";
import { Remarks } from "../parts/Remarks";
import { RulesPicker } from "../parts/RulesPicker";
import { Total } from "../parts/Total";
import { VersionsDialog } from "../shelf/VersionsDialog";
import { AddUnit } from "./AddUnit";
import { Breakdown } from "./Breakdown";
import { putUnder } from "./putUnder";
import { TakeAway } from "./TakeAway";
import { takeAction } from "./takeAction";
import { useEditor } from "./useEditor";

export function ListView({ list }: { list: Titled }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const results = useRef<HTMLElement>(null);
  const editor = useEditor(box, list);
  const [dialog, setDialog] = useState<"add" | "versions" | null>(null);
  const rules = rulesNamed(list.rulesFile);
  const isEmpty = list.text.trim() === "";
  const latest = useReply(quick, "live", isEmpty ? null : { list: forEngine(list) });
  const live = latest?.answer ?? latest?.refusal;
  // The rest is slow to lay out, so it follows once the total is drawn.
  const [shown, setShown] = useState(latest);
  useEffect(() => setShown(latest), [live]);
  const details = shown?.answer ?? shown?.refusal;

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
    const given = forEngine(list);
    const reply = await quick.ask("add", { list: given, picked, line: editor.cursorLine });
    setDialog(null);
    if (reply.refusal) return sayRefusal("Nothing is added", reply.refusal);
    // Its line numbers are of no use in any other text.
    if (editor.holds(given.text)) sayDone(`Added line ${editor.addLine(reply.answer)}.`, list);
  };

  // The steps to undo go with a reload, and the earlier versions do not.
  const undo = (): void => {
    if (editor?.undo()) return;
    const hasVersions = versionsOf(list.id).some((version) => version.text !== list.text);
    if (hasVersions) setDialog("versions");
    else say({ text: "Nothing to undo." });
  };

  return (
    <>
      <Total live={live} otherwise={isEmpty ? "No units yet" : "Pricing…"} />
      <div class="columns">
        <section aria-label="Writing" class="writing">
          <div class="editor" ref={box} />
          <div class="row">
            <button type="button" class="chief" onClick={() => setDialog("add")}>
              Add a unit
            </button>
            <button type="button" onClick={undo}>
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
            <div class="row">
              <RulesPicker file={list.rulesFile} onChange={(file) => putUnder(file, list)} />
              <button type="button" onClick={() => setDialog("versions")}>
                Earlier versions
              </button>
            </div>
          </div>
        </div>
      </div>
      {dialog === "versions" && <VersionsDialog thing={list} onClose={() => setDialog(null)} />}
      {dialog === "add" && (
        <AddUnit
          line={editor?.cursorLine ?? 1}
          rules={rules ? { name: rules.name, text: rules.text } : null}
          onAdd={addUnit}
          onClose={() => setDialog(null)}
        />
      )}
    </>
  );
}
