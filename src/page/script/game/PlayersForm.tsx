// Sharing the sides among their players, and taking the game away.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { List } from "../engine/types";
import { keepList } from "../keeping/arriving";
import { withId } from "../keeping/shelf";
import { say, sayRefusal } from "../messages";
import { NumberField, typed } from "../parts/fields";
import { SheetDialog } from "../parts/SheetDialog";
import { type Game, SIDE_NAMES, type SideIndex } from "./useGame";

const SIDES: SideIndex[] = [0, 1];

function Players({ game, side }: { game: Game; side: SideIndex }): JSX.Element {
  const [players, setPlayers] = useState(typed(2));
  const name = SIDE_NAMES[side];
  const count = players.number;
  return (
    <div class="row">
      <NumberField
        label={`Players for the ${name}`}
        value={players}
        least={1}
        most={255}
        onChange={setPlayers}
      />
      <button
        type="button"
        aria-label={`Split the ${name}`}
        disabled={game.isBusy || !count}
        onClick={() => count && game.split(side, count)}
      >
        Split
      </button>
    </div>
  );
}

/** Each side's commands, or else its force. `null` if a side cannot be read. */
async function listsToPrint(game: Game): Promise<List[][] | null> {
  const sides: List[][] = [];
  for (const side of SIDES) {
    const list = game.sides[side];
    const commands = game.commands[side];
    if (commands || !list.rows?.length) {
      sides.push(commands ?? [list]);
      continue;
    }
    const chosen = await quick.ask("convert", { list });
    if (chosen.refusal) {
      sayRefusal(`The ${SIDE_NAMES[side]} cannot be printed`, chosen.refusal);
      return null;
    }
    sides.push([{ name: list.name, folder: list.folder, text: chosen.answer }]);
  }
  return sides;
}

export function PlayersForm({ game }: { game: Game }): JSX.Element {
  const [printed, setPrinted] = useState<List[][] | null>(null);
  const made = SIDES.flatMap((side) => [game.forces[side] ?? [], game.commands[side] ?? []].flat());
  const keep = async (): Promise<void> => {
    const names: (string | undefined)[] = [];
    for (const { name, text } of made) {
      const { id } = await keepList({ name, text, rules: null });
      names.push(withId(id)?.title);
    }
    say({ text: `Kept in My lists: ${names.join("; ")}.` });
  };
  return (
    <section class="card" aria-labelledby="players">
      <h2 id="players">3. Share them out</h2>
      {SIDES.map((side) => (
        <Players key={side} game={game} side={side} />
      ))}
      <div class="row">
        <button type="button" onClick={() => listsToPrint(game).then(setPrinted)}>
          Print the sheets
        </button>
        <button type="button" disabled={made.length === 0} onClick={keep}>
          Keep as lists
        </button>
      </div>
      {printed && <SheetDialog name="game" sides={printed} onClose={() => setPrinted(null)} />}
    </section>
  );
}
