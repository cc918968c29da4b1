// One side: its verdict, its players, what is on the table and what is at home.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { inColoursOf } from "../army/colours";
import { Member } from "../army/Rows";
import type { Playable } from "../battle/starting";
import type { Piece } from "../engine/types";
import { Blocks } from "../parts/Blocks";
import { Remarks } from "../parts/Remarks";
import { type Chosen, PieceDialog } from "./PieceDialog";
import { Players } from "./Players";
import type { Game, Which } from "./useGame";

function Pieces({
  pieces,
  onOpen,
}: {
  pieces: Piece[];
  onOpen: (piece: Piece) => void;
}): JSX.Element {
  const draw = (piece: Piece, index: number): JSX.Element | false => {
    const { row } = piece;
    const isApart = row.depth < (pieces[index - 1]?.row.depth ?? 0);
    return (
      row.shows === "member" && (
        <Member key={index} row={row} isApart={isApart} onOpen={() => onOpen(piece)} />
      )
    );
  };
  return <ul class="rows">{pieces.map(draw)}</ul>;
}

interface Props {
  which: Which;
  game: Game;
  onPlay: (list: Playable) => void;
}

export function SideCard({ which, game, onPlay }: Props): JSX.Element | null {
  const [chosen, setChosen] = useState<Chosen | null>(null);
  const { shown } = game;
  const view = shown?.answer?.sides[which.index];
  if (!shown || !view || !(view.title || view.refusal)) return null;
  const { side } = which;
  const { title, text } = view;
  const opener = (isFielded: boolean) => (piece: Piece) =>
    setChosen({ piece, isFielded, seen: shown.given.open.game });
  const points = game.kept.sides[which.index].points;
  return (
    <section
      class="army card side"
      aria-label={`The ${side}`}
      aria-busy={shown.isStale}
      style={inColoursOf(view.nation)}
    >
      <div class="army-head">
        <h2 class="title">{view.title || "Not priced"}</h2>
        <small>{which.title}</small>
      </div>
      {view.refusal && <Remarks remarks={view.refusal.remarks} namesFiles />}
      {view.refusal?.army && <p>Its list has questions. Answer them under List.</p>}
      <p class={view.tone}>{view.summary}</p>
      {view.findings && <Blocks blocks={view.findings.blocks} />}
      {view.text && <Players which={which} game={game} view={view} onPlay={onPlay} />}
      {view.text && <Pieces pieces={view.table} onOpen={opener(true)} />}
      {view.home.length > 0 && (
        <details aria-label="At home">
          <summary>At home</summary>
          <Pieces pieces={view.home} onOpen={opener(false)} />
        </details>
      )}
      <div class="row filled">
        {text && (
          <button type="button" disabled={!game.isSettled} onClick={() => onPlay({ title, text })}>
            Play the whole side
          </button>
        )}
        {view.title && (!view.text || view.home.length > 0) && (
          <button type="button" onClick={() => game.take({ kind: "everything", side })}>
            Field all of it
          </button>
        )}
        {view.title && points !== null && (
          <button
            type="button"
            disabled={game.isBusy}
            onClick={() => game.take({ kind: "fit", side })}
          >
            Fit it to {points} points
          </button>
        )}
      </div>
      {chosen && (
        <PieceDialog {...chosen} which={which} game={game} onClose={() => setChosen(null)} />
      )}
    </section>
  );
}
