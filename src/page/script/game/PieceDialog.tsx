// What can be done by hand to one unit or formation of a side.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Adjustment, KeptGame, Piece } from "../engine/types";
import { Dialog } from "../parts/Dialog";
import { TextField } from "../parts/fields";
import type { Game, Which } from "./useGame";

export interface Chosen {
  piece: Piece;
  isFielded: boolean;
  /** The game that it was tapped in. */
  seen: KeptGame;
}

interface Props extends Chosen {
  which: Which;
  game: Game;
  onClose: () => void;
}

export function PieceDialog({ piece, isFielded, seen, which, game, onClose }: Props): JSX.Element {
  const [arrives, setArrives] = useState(piece.arrives ?? "");
  const { row, is_pinned, is_several } = piece;
  const adjust = (adjustment: Adjustment): void => {
    onClose();
    void game.take({ kind: "adjust", side: which.side, subject: row.subject, adjustment }, seen);
  };
  const button = (label: string, adjustment: Adjustment): JSX.Element => (
    <button key={label} type="button" onClick={() => adjust(adjustment)}>
      {label}
    </button>
  );
  const setArrival = (event: Event): void => {
    event.preventDefault();
    adjust({ kind: "arrives", value: arrives });
  };
  const others = seen.sides[which.index].players.filter((player) => player !== piece.player);
  return (
    <Dialog title={row.shows === "member" ? row.name : ""} onClose={onClose}>
      {isFielded ? (
        <>
          <div class="menu">
            {others.map((player) =>
              button(`Give to ${player}`, { kind: "give-to", value: player }),
            )}
          </div>
          <div class="menu">
            {button("Send home", { kind: "send-home", value: null })}
            {is_several && button("Send one home", { kind: "send-home", value: 1 })}
            {button(is_pinned ? "Unpin" : "Pin", { kind: "pin", value: !is_pinned })}
          </div>
          <p class="faint">
            When the game is amended, what you have pinned stays, and what you have sent home stays
            there.
          </p>
          <form class="row" onSubmit={setArrival}>
            <TextField
              label="Arrives on turn"
              hint="at the start"
              value={arrives}
              onChange={setArrives}
            />
            <button type="submit">Set</button>
          </form>
        </>
      ) : (
        <div class="menu">
          {button("Field it", { kind: "field", value: null })}
          {is_several && button("Field one", { kind: "field", value: 1 })}
        </div>
      )}
    </Dialog>
  );
}
