// A battle: the turn and the points, a row for everything on the table, and what has happened.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { leadTo } from "../army/leading";
import { quick } from "../engine/client";
import type { Does, Target } from "../engine/types";
import { useReply } from "../engine/useReply";
import { battleIn } from "../keeping/battle";
import type { Thing } from "../keeping/thing";
import { InDock } from "../parts/Dock";
import { Remarks } from "../parts/Remarks";
import { openList } from "../shelf/opening";
import { BattleRow } from "./BattleRow";
import { record, roll, undo } from "./events";
import { PanelDialog } from "./PanelDialog";
import { Test } from "./Test";

interface Props {
  thing: Thing;
  onOpen: (list: Thing) => void;
}

export function BattleView({ thing, onOpen }: Props): JSX.Element {
  const { id } = thing;
  const battle = battleIn(thing);
  const shown = useReply(quick, "battle", { battle });
  const view = shown?.answer;
  const table = useRef<HTMLElement>(null);
  const [target, setTarget] = useState<Target | null>(null);
  /** After a remnant has been reformed, he is back among the survivors. */
  const [isCarryingOn, setIsCarryingOn] = useState(false);

  // Rows that are not redrawn keep an old copy of this, so it uses nothing that changes.
  const take = (does: Does): void => {
    setTarget(does.kind === "open" ? does.what : null);
    if (does.kind === "record") record(id, does.what);
    if (does.kind === "roll") void roll(id, does.what);
    if (does.kind === "keep")
      void openList({ name: "", text: does.what, rules: battle.rules }, onOpen);
  };
  // A throw carries the score that it needed, which an earlier tap may have changed.
  const takeTest = (does: Does): void => void (shown?.isStale || take(does));
  const close = (): void => {
    setTarget(null);
    setIsCarryingOn(false);
  };
  const takeBack = (): void => undo(id, shown?.isStale ? null : view?.before_last);
  const panel = target ?? (isCarryingOn ? ({ kind: "survivors" } as const) : null);
  const tests = view?.tests.filter((test) => test.is_owed).length ?? 0;
  const latest = view?.refusal ?? view?.log.at(-1);

  return (
    <>
      <div class="total" role="status" aria-label="The battle">
        <span class="points">{view && `Turn ${view.turn}`}</span>{" "}
        {tests > 0 && (
          <button
            type="button"
            class="link verdict bad"
            onClick={() => leadTo(table.current, ".is-owed")}
          >
            {tests === 1 ? "1 test" : `${tests} tests`} due
          </button>
        )}{" "}
        <span class="points">{view && `Points: ${view.lost} lost, ${view.left} left`}</span>
      </div>
      {shown?.refusal && <Remarks remarks={shown.refusal.remarks} />}
      <section
        class="card battle narrow"
        aria-label="On the table"
        aria-busy={shown?.isStale}
        ref={table}
      >
        <ul class="rows">
          {view?.rows.flatMap((row, place) => [
            <BattleRow key={JSON.stringify(row.target)} row={row} onTap={take} />,
            // Its title changes with each further loss, which brings it into view again.
            ...view.tests
              .filter((test) => test.after === place)
              .map((test) => <Test key={`${place} ${test.title}`} test={test} onTap={takeTest} />),
          ])}
        </ul>
      </section>
      <details class="narrow">
        <summary>What has happened</summary>
        {view?.log.map((words, index) => (
          <p key={index}>{words}</p>
        ))}
      </details>
      <InDock>
        <p class="latest" role="status" aria-label="The latest">
          {latest ?? "Tap −1 to take a figure off, or a row for more."}
        </p>
        <div class="bar-of-buttons" role="toolbar" aria-label="The battle's buttons">
          <button type="button" data-repeats onClick={takeBack}>
            Undo
          </button>
          <button type="button" disabled={!view} onClick={() => setIsCarryingOn(true)}>
            Carry on
          </button>
          <button
            type="button"
            class="chief"
            disabled={!view}
            onClick={() => view && record(id, { kind: "turn", turn: view.turn + 1 })}
          >
            Next turn
          </button>
        </div>
      </InDock>
      {panel && <PanelDialog battle={battle} target={panel} onTap={take} onClose={close} />}
    </>
  );
}
