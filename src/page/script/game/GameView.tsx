// A game: its sides and terms, how fair it is, and each side's force and players.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Playable } from "../battle/starting";
import type { GameView as View } from "../engine/types";
import { keepList } from "../keeping/arriving";
import { forEngine, type Titled, withId } from "../keeping/shelf";
import type { Thing } from "../keeping/thing";
import { stepBack } from "../list/history";
import { say } from "../messages";
import { Blocks } from "../parts/Blocks";
import { Dialog } from "../parts/Dialog";
import { InDock } from "../parts/Dock";
import { Remarks } from "../parts/Remarks";
import { SheetDialog } from "../parts/SheetDialog";
import { ForcesForm } from "./ForcesForm";
import { SetUp } from "./SetUp";
import { SideCard } from "./SideCard";
import { type Game, SIDES, useGame } from "./useGame";

interface Props {
  thing: Titled | undefined;
  /** Behind another view, a long job carries on but nothing else is worked out. */
  isShown: boolean;
  onStart: (thing: Thing) => void;
  onPlay: (list: Playable) => void;
}

function Standing({ view }: { view: View | undefined }): JSX.Element {
  const [attacker, defender] = view?.sides ?? [];
  const tone = view?.verdict ? (view.verdict.is_good ? "good" : "bad") : "faint";
  return (
    <div class={`total is-${tone}`} role="status" aria-label="The game">
      {view?.verdict && (
        <span class="points">
          <span class={attacker?.tone}>{attacker?.brief}</span> against{" "}
          <span class={defender?.tone}>{defender?.brief}</span>
        </span>
      )}{" "}
      <strong class={`verdict ${tone}`}>
        {view?.verdict?.words ?? "The forces are not chosen yet."}
      </strong>{" "}
      {view?.is_waiting && <strong class="warning">It needs amending.</strong>}
    </div>
  );
}

function Warnings({ view, game }: { view: View; game: Game }): JSX.Element | null {
  if (view.warnings.length === 0) return null;
  return (
    <section class="remark is-warning" aria-label="Warnings">
      {view.warnings.map((words) => (
        <p key={words}>{words}</p>
      ))}
      {view.is_waiting && (
        <div class="row">
          <button type="button" disabled={game.isBusy} onClick={() => game.take({ kind: "amend" })}>
            Amend it now
          </button>
          <span>Until then, it stays as it is.</span>
        </div>
      )}
    </section>
  );
}

async function keepSides({ sides }: View): Promise<void> {
  const names: (string | undefined)[] = [];
  for (const { title, text } of sides) {
    const { id } = await keepList({ name: title, text: text ?? "", rules: null });
    names.push(withId(id)?.title);
  }
  say({ text: `Kept in My lists: ${names.join("; ")}.` });
}

export function GameView({ thing, isShown, onStart, onPlay }: Props): JSX.Element {
  const game = useGame(thing, isShown, onStart);
  const [dialog, setDialog] = useState<"sheet" | "packing" | null>(null);
  const view = game.shown?.answer;
  const lists = view?.sides.flatMap(({ title, text }) => (text ? forEngine({ title, text }) : []));
  const hasForces = lists?.length === 2;
  const close = (): void => setDialog(null);
  return (
    <>
      <Standing view={view} />
      {game.shown?.refusal && <Remarks remarks={game.shown.refusal.remarks} />}
      {view && <Warnings view={view} game={game} />}
      <div class="columns">
        <SetUp game={game} isShown={isShown} />
        {view?.sides.every((side) => side.title) && <ForcesForm game={game} view={view} />}
      </div>
      <div class="columns">
        {SIDES.map((which) => (
          <SideCard key={which.side} which={which} game={game} onPlay={onPlay} />
        ))}
      </div>
      {isShown && (
        <InDock>
          {game.isBusy && (
            <p class="busy" role="status">
              Working…{" "}
              <button type="button" onClick={game.stop}>
                Stop
              </button>
            </p>
          )}
          <div class="bar-of-buttons" role="toolbar" aria-label="The game's buttons">
            <button
              type="button"
              onClick={() => stepBack(thing?.id ?? "") || say({ text: "Nothing to undo." })}
            >
              Undo
            </button>
            <button type="button" disabled={!hasForces} onClick={() => setDialog("packing")}>
              Who brings what
            </button>
            <button type="button" disabled={!hasForces} onClick={() => setDialog("sheet")}>
              Print
            </button>
          </div>
        </InDock>
      )}
      {view && hasForces && dialog === "sheet" && (
        <SheetDialog
          name={thing?.title ?? "game"}
          lists={lists}
          isByPlayer={view.sides.some((side) => side.commands.length > 0)}
          warnings={view.warnings}
          onClose={close}
        />
      )}
      {view && hasForces && dialog === "packing" && (
        <Dialog title="Who brings what" onClose={close}>
          <Blocks blocks={view.packing.blocks} />
          {view.packing.blocks.length === 0 && <p>No unit has an Owner or a Box label.</p>}
        </Dialog>
      )}
      {view && hasForces && (
        <div class="row">
          <button type="button" disabled={!game.isSettled} onClick={() => keepSides(view)}>
            Keep both sides as lists
          </button>
        </div>
      )}
    </>
  );
}
