// Where each side comes from, and the terms.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COLLECTIONS } from "../examples";
import { keepList } from "../keeping/arriving";
import { SidePicker } from "./SidePicker";
import { TermsForm } from "./TermsForm";
import { type Game, SIDES } from "./useGame";

export function SetUp({ game, isShown }: { game: Game; isShown: boolean }): JSX.Element {
  const { sides } = game.kept;
  // It starts folded once the forces are chosen, but never folds under the player's finger.
  const [startsOpen] = useState(!sides.every((side) => side.drawn));
  const tryExamples = async (): Promise<void> => {
    const attacker = await keepList(COLLECTIONS[0]);
    const defender = await keepList(COLLECTIONS[1]);
    game.change({
      sides: [
        { ...sides[0], list: attacker.id },
        { ...sides[1], list: defender.id },
      ],
    });
  };
  return (
    <details class="card" open={startsOpen}>
      <summary>
        <h2>The sides and the terms</h2>
      </summary>
      {sides.every((side) => !side.list) && (
        <>
          <p>
            Choose a list for each side. It may be a finished army, or all that a player owns. Both
            sides can come from one club list, by choosing its rows.
          </p>
          <button type="button" onClick={tryExamples}>
            Try two example collections
          </button>
        </>
      )}
      {SIDES.map(({ index, title }) => (
        <SidePicker
          key={title}
          title={title}
          side={sides[index]}
          isShown={isShown}
          onChange={(side) =>
            game.change({ sides: index === 0 ? [side, sides[1]] : [sides[0], side] })
          }
        />
      ))}
      <TermsForm
        terms={game.kept.terms}
        ratios={game.shown?.answer?.scenarios ?? []}
        onChange={(terms) => game.change({ terms })}
      />
    </details>
  );
}
