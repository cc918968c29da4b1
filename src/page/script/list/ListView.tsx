// One list: its army, its text, and what can be done to it. A phone shows the army or the text.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ArmyView } from "../army/ArmyView";
import type { Hands } from "../army/hands";
import { leadTo, useLead } from "../army/leading";
import { quick } from "../engine/client";
import type { Subject } from "../engine/types";
import { useReply } from "../engine/useReply";
import { FormDialog } from "../form/FormDialog";
import { versionsOf } from "../keeping/earlier";
import { forEngine, type Titled } from "../keeping/shelf";
import { say } from "../messages";
import { InDock } from "../parts/Dock";
import { Total } from "../parts/Total";
import { useIsWide } from "../parts/useIsWide";
import { commit, perform, type Seen } from "./acting";
import { keepHistoryOf, stepBack } from "./history";
import { ListDialog, type ListDialogName } from "./ListDialog";
import { TextView } from "./TextView";

interface Props {
  list: Titled;
  isShown: boolean;
  onPlay: () => void;
}

function numbersOf(lines: string[], text: string): number[] {
  if (lines.length === 0) return [];
  return text.split("\n").flatMap((line, index) => (lines.includes(line) ? [index + 1] : []));
}

export function ListView({ list, isShown, onPlay }: Props): JSX.Element {
  const { id } = list;
  const isWide = useIsWide();
  const [wantsText, setWantsText] = useState(false);
  /** A new object sends the cursor there again. */
  const [cursor, setCursor] = useState<{ line: number } | null>(null);
  const [dialog, setDialog] = useState<ListDialogName | null>(null);
  const [form, setForm] = useState<{ subject: Subject; seen: Seen } | null>(null);
  /** The lines that are asked about one by one. They go by their words, since answers add lines. */
  const [apart, setApart] = useState<string[]>([]);
  useLayoutEffect(() => keepHistoryOf(list), [id]);

  // The total is asked for first, since the army is slower to work out and to draw.
  const given = forEngine({ text: list.text });
  const total = useReply(quick, "total", { list: given });
  const shown = useReply(quick, "live", { list: given, singly: numbersOf(apart, list.text) });
  const details = shown?.answer ?? shown?.refusal;
  const seen: Seen = { id, text: shown?.given.list.text ?? "" };
  const isStale = seen.text !== list.text;
  const live = (isStale && total?.answer) || details;
  const army = useRef<HTMLElement>(null);
  const lead = useLead(army, isStale ? undefined : details);

  const write = (line: number): void => {
    setWantsText(true);
    setCursor({ line });
  };
  const hands: Hands = {
    open: (subject) => setForm({ subject, seen }),
    take: (act) => {
      // The button is about to go, and would take the focus with it.
      if (army.current?.contains(document.activeElement))
        army.current.focus({ preventScroll: true });
      void perform(act, seen);
    },
    takeSingly: (lines) => {
      const all = seen.text.split("\n");
      setApart([...apart, ...lines.map((line) => all[line - 1] ?? "")]);
    },
    show: (line) => leadTo(army.current, `[data-line="${line}"]`) || write(line),
    write,
    spend: () => setDialog("spend"),
  };

  // The steps to undo go with a reload, and the earlier versions do not.
  const undo = (): void => {
    if (stepBack(id)) return;
    if (versionsOf(id).some((version) => version.text !== list.text)) setDialog("versions");
    else say({ text: "Nothing to undo." });
  };
  const makeEditable = { label: "Make it editable", press: () => hands.take({ kind: "editable" }) };
  const add = (): void => {
    if (details?.is_table) say({ text: "A table cannot be added to.", button: makeEditable });
    else setForm({ subject: { kind: "new-unit", at: null }, seen: list });
  };
  const changeSides = (): void => {
    setWantsText(!wantsText);
    scrollTo(0, 0);
  };
  const hasRemarks = details?.remarks.some((remark) => remark.kind !== "note");
  const showFirstRemark = (): void => {
    setWantsText(false);
    lead(".doubt.is-question", ".remark.is-bad", ".doubt", ".remark");
  };

  return (
    <>
      <Total
        live={live}
        otherwise="Pricing…"
        onVerdict={hasRemarks ? showFirstRemark : undefined}
      />
      <div class="columns">
        {(isWide || !wantsText) && (
          <section aria-label="Army" aria-busy={isStale} ref={army} tabIndex={-1}>
            {details && <ArmyView live={details} text={seen.text} hands={hands} />}
          </section>
        )}
        <TextView
          list={list}
          isShown={isWide || wantsText}
          live={isStale ? undefined : shown?.answer}
          cursor={cursor}
          onTake={hands.take}
        />
      </div>
      {isShown && (
        <InDock>
          <div class="bar-of-buttons" role="toolbar" aria-label="The list's buttons">
            <button type="button" class="chief" onClick={add}>
              Add
            </button>
            <button type="button" onClick={undo}>
              Undo
            </button>
            {!isWide && (
              <button type="button" onClick={changeSides}>
                {wantsText ? "Army" : "Text"}
              </button>
            )}
            <button type="button" onClick={() => setDialog("sheet")}>
              Print
            </button>
            <button type="button" onClick={onPlay}>
              Play
            </button>
            <button type="button" onClick={() => setDialog("more")}>
              More
            </button>
          </div>
        </InDock>
      )}
      {dialog && <ListDialog name={dialog} list={list} onOpen={setDialog} />}
      {form && (
        <FormDialog
          subject={form.subject}
          text={form.seen.text}
          isOutdated={form.seen.text !== list.text}
          onDone={(done, staysOpen) => {
            const { text, subject } = done;
            if (!commit(form.seen, done)) return;
            setForm(staysOpen && subject ? { subject, seen: { id, text } } : null);
            if (subject && "at" in subject) lead(`[data-${subject.kind}="${subject.at}"]`);
          }}
          onClose={() => setForm(null)}
        />
      )}
    </>
  );
}
