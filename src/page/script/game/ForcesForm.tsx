// Choosing both forces, and amending them when somebody cannot come.

import type { JSX } from "preact";
import type { GameView } from "../engine/types";
import { Blocks } from "../parts/Blocks";
import { Tick } from "../parts/fields";
import type { Game } from "./useGame";

export function ForcesForm({ game, view }: { game: Game; view: GameView }): JSX.Element {
  const { whole, absent, sides } = game.kept;
  const hasForces = sides.every((side) => side.drawn);
  const mark = (owner: string, isAbsent: boolean): void => {
    const others = absent.filter((own) => own !== owner);
    game.change({ absent: isAbsent ? [...others, owner] : others });
  };
  return (
    <section class="card" aria-labelledby="forces">
      <h2 id="forces">The forces</h2>
      <Tick
        label="Whole formations only"
        value={whole}
        onChange={(whole) => game.change({ whole })}
      />
      {view.owners.length > 0 && (
        <fieldset class="plain">
          <legend>Who cannot come</legend>
          {view.owners.map((owner) => (
            <Tick
              key={owner}
              label={owner}
              value={absent.includes(owner)}
              onChange={(isAbsent) => mark(owner, isAbsent)}
            />
          ))}
        </fieldset>
      )}
      <div class="row filled">
        <button
          type="button"
          class={hasForces ? "" : "chief"}
          disabled={game.isBusy}
          onClick={() => game.take({ kind: "balance" })}
        >
          Make the biggest fair game
        </button>
        <button
          type="button"
          class={hasForces ? "chief" : ""}
          disabled={game.isBusy || !hasForces}
          onClick={() => game.take({ kind: "amend" })}
        >
          Amend
        </button>
      </div>
      {hasForces && (
        <p class="faint">Amend makes the game fair again, and changes as little as it can.</p>
      )}
      {view.changes && (
        <section class="changes" aria-label="What has changed">
          <Blocks blocks={view.changes.blocks} />
          <button type="button" onClick={() => game.change({ before: null })}>
            They have been told
          </button>
        </section>
      )}
      {view.verdict && (
        <details>
          <summary>The two sides compared</summary>
          <Blocks blocks={view.margin.blocks} />
        </details>
      )}
    </section>
  );
}
