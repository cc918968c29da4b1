// Choosing each side's force from its collection.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Terms } from "../engine/types";
import { NumberField, Select, Tick, typed } from "../parts/fields";
import type { Game } from "./useGame";

interface Props {
  game: Game;
  terms: Terms | null;
  /** The headings that entries can be grouped by. */
  columns: string[];
}

export function ForcesForm({ game, terms, columns }: Props): JSX.Element {
  const [whole, setWhole] = useState(true);
  const [points, setPoints] = useState(typed(null));
  const [column, setColumn] = useState("");
  const by = columns.includes(column) ? column : null;
  const choosing = { whole, points: points.number, by };
  const isOff = game.isBusy || !points.isSound;
  const options = columns.map((heading): [string, string] => [heading, `By ${heading}`]);
  return (
    <section class="card" aria-labelledby="forces">
      <h2 id="forces">2. Choose the forces</h2>
      <Tick label="Whole formations only" value={whole} onChange={setWhole} />
      <div class="fields">
        <NumberField
          label="Points"
          hint="no limit"
          value={points}
          least={0}
          most={1_000_000_000}
          onChange={setPoints}
        />
        <Select
          label="Who brings what"
          value={by ?? ""}
          options={[["", "Do not list"], ...options]}
          onChange={setColumn}
        />
      </div>
      <p class="faint">
        Balance makes the biggest fair game, with the defender inside any points that you give. Fit
        cuts one side to those points.
      </p>
      <div class="row filled">
        <button
          type="button"
          class="chief"
          disabled={isOff}
          onClick={() => terms && game.balance(terms, choosing)}
        >
          Balance
        </button>
        <button
          type="button"
          disabled={isOff || points.number === null}
          onClick={() => game.fit(0, choosing)}
        >
          Fit the attacker
        </button>
        <button
          type="button"
          disabled={isOff || points.number === null}
          onClick={() => game.fit(1, choosing)}
        >
          Fit the defender
        </button>
      </div>
    </section>
  );
}
