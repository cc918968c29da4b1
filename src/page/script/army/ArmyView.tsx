// A list as an army: its head, its order of battle, and what is said of it.

import type { JSX } from "preact";
import type { Army, Live } from "../engine/types";
import { Remarks } from "../parts/Remarks";
import { inColoursOf } from "./colours";
import type { Hands } from "./hands";
import { Rows } from "./Rows";

interface Props {
  live: Live;
  /** The text that it was read from. */
  text: string;
  hands: Hands;
}

function Head({ army, onOpen }: { army: Army; onOpen?: () => void }): JSX.Element {
  const { limit } = army;
  const points = limit === null ? "No points limit" : `${limit} points`;
  return (
    <button type="button" class="army-head" disabled={!onOpen} onClick={onOpen}>
      <span class="title">{army.name ?? "An army with no name"}</span>{" "}
      <small>{[army.nation, points, `Rules: ${army.rules}`].filter(Boolean).join(" · ")}</small>
    </button>
  );
}

function Arms({ arms }: { arms: Army["arms"] }): JSX.Element {
  return (
    <table class="arms" aria-label="Points by arm">
      <tbody>
        {arms.map(([name, points, share]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{points}</td>
            <td>{share}%</td>
            <td class="bars">
              <span class="bar" style={{ width: `${share}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Foot({ live, hands }: Omit<Props, "text">): JSX.Element {
  const left = live.limit !== null && live.total !== null ? live.limit - live.total : 0;
  return (
    <div class="row filled">
      <button type="button" onClick={() => hands.open({ kind: "new-unit", at: null })}>
        Add a unit
      </button>
      <button type="button" onClick={() => hands.open({ kind: "new-formation" })}>
        Add a formation
      </button>
      {live.army?.rows.length === 0 && (
        <button type="button" onClick={() => hands.write(Infinity)}>
          Paste a list
        </button>
      )}
      {left > 0 && (
        <button type="button" onClick={hands.spend}>
          Spend the {left === 1 ? "last point" : `${left} points left`}
        </button>
      )}
    </div>
  );
}

export function ArmyView({ live, text, hands }: Props): JSX.Element {
  const { army, remarks, is_table } = live;
  if (!army) return <Remarks remarks={remarks} onTake={hands.take} onShow={hands.write} />;
  const editing = is_table ? undefined : hands;
  const guesses = remarks.filter(({ kind }) => kind === "guess").length;
  const others = remarks.filter(({ kind }) => kind !== "guess" && kind !== "question");
  return (
    <div style={inColoursOf(army.nation)}>
      <div class="army card">
        <Head army={army} onOpen={editing && (() => hands.open({ kind: "army" }))} />
        {is_table && (
          <p class="offer">
            This is a table.{" "}
            <button type="button" class="chief" onClick={() => hands.take({ kind: "editable" })}>
              Make it an editable list
            </button>
          </p>
        )}
        {editing && guesses > 1 && (
          <p class="offer">
            {guesses} guesses to check{" "}
            <button type="button" onClick={() => hands.take({ kind: "accept", line: null })}>
              Accept all
            </button>
          </p>
        )}
        <Rows live={live} text={text} hands={editing} />
        {editing && <Foot live={live} hands={hands} />}
      </div>
      <Remarks remarks={others} onTake={hands.take} onShow={hands.show} />
      {army.arms.length > 0 && <Arms arms={army.arms} />}
    </div>
  );
}
