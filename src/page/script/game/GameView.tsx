// Setting up a game: two lists and their terms, then the forces, then the players.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Pair } from "../engine/requests";
import type { List } from "../engine/types";
import { useReply } from "../engine/useReply";
import { COLLECTIONS } from "../examples";
import { keepList } from "../keeping/arriving";
import { forEngine, titled } from "../keeping/shelf";
import { InDock } from "../parts/Dock";
import { ForcesForm } from "./ForcesForm";
import { PlayersForm } from "./PlayersForm";
import { Reports } from "./Reports";
import { type ChosenRows, SidePicker } from "./SidePicker";
import { agreed, TermsForm, USUAL_TERMS } from "./TermsForm";
import { useGame } from "./useGame";

const NO_SIDE: ChosenRows = { id: "", rows: [] };
const NO_LIST: List = { name: "", text: "", folder: [] };

function listOf({ id, rows }: ChosenRows): List | null {
  const list = titled("list").find((own) => own.id === id);
  return list ? { ...forEngine(list), rows } : null;
}

/** `isShown` is false behind another view, where the game is remembered but nothing is worked out. */
export function GameView({ isShown }: { isShown: boolean }): JSX.Element {
  const [[attacker, defender], setSides] = useState<Pair<ChosenRows>>([NO_SIDE, NO_SIDE]);
  const [typedTerms, setTypedTerms] = useState(USUAL_TERMS);
  const terms = agreed(typedTerms);
  const attacking = listOf(attacker);
  const defending = listOf(defender);
  const toSurvey = (list: List | null): { list: List } | null =>
    isShown && list ? { list: { ...list, rows: [] } } : null;
  const attackersColumns = useReply(quick, "columns", toSurvey(attacking))?.answer ?? [];
  const defendersColumns = useReply(quick, "columns", toSurvey(defending))?.answer ?? [];
  const headings = new Set(
    [...attackersColumns, ...defendersColumns].map((column) => column.heading),
  );
  const game = useGame([attacking ?? NO_LIST, defending ?? NO_LIST], terms);
  const hasSides = attacking !== null && defending !== null;

  const tryExamples = async (): Promise<void> => {
    const side = async (index: 0 | 1): Promise<ChosenRows> => {
      const { id } = await keepList(COLLECTIONS[index]);
      return { id, rows: [] };
    };
    setSides([await side(0), await side(1)]);
  };

  return (
    <div class="columns game">
      <div>
        <section class="card" aria-labelledby="sides">
          <h2 id="sides">1. The sides and the terms</h2>
          <SidePicker
            title="Attacker"
            side={attacking ? attacker : NO_SIDE}
            columns={attackersColumns}
            onChange={(side) => setSides([side, defender])}
          />
          <SidePicker
            title="Defender"
            side={defending ? defender : NO_SIDE}
            columns={defendersColumns}
            onChange={(side) => setSides([attacker, side])}
          />
          <TermsForm terms={typedTerms} onChange={setTypedTerms} />
        </section>
        <div hidden={!hasSides || !terms}>
          <ForcesForm game={game} terms={terms} columns={[...headings]} />
          <PlayersForm game={game} />
        </div>
      </div>
      <div>
        {game.isBusy && (
          <InDock>
            <p class="busy" role="status">
              Working…{" "}
              <button type="button" onClick={game.stop}>
                Stop
              </button>
            </p>
          </InDock>
        )}
        {isShown && hasSides && terms && <Reports game={game} terms={terms} />}
        {!hasSides && (
          <div class="card">
            <p>
              Choose a list for each side. It may be a finished army, or all that a player owns.
              Both sides can come from one club list, by choosing its rows.
            </p>
            <button type="button" onClick={tryExamples}>
              Try two example collections
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
