// One formation, unit or part of a unit, with its present strength.

import { Component, type JSX } from "preact";
import { inColoursOf } from "../army/colours";
import { ArmSymbol } from "../army/Symbol";
import type { Does, BattleRow as Row, Tap } from "../engine/types";

interface Props {
  row: Row;
  onTap: (does: Does) => void;
}

/** A tap changes few rows, so few are redrawn. */
export class BattleRow extends Component<Props> {
  override shouldComponentUpdate({ row }: Props): boolean {
    return JSON.stringify(row) !== JSON.stringify(this.props.row);
  }

  render({ row, onTap }: Props): JSX.Element {
    const { target, symbol, strength, state } = row;
    const [tone, words] = state ?? [];
    const button = ({ label, does }: Tap): JSX.Element => {
      const isLoss = does.kind === "record" && does.what.kind === "losses";
      return (
        <button
          key={label}
          type="button"
          class={isLoss ? "quick minus" : "quick"}
          aria-label={`${label}: ${row.called}`}
          // After the last figure, a test may come to where the button was.
          data-repeats={(isLoss && strength?.[0] !== 1) || undefined}
          onClick={() => onTap(does)}
        >
          {label}
        </button>
      );
    };
    return (
      <li
        class={`${target.kind === "formation" ? "formation" : "unit"} is-${tone ?? "plain"}`}
        style={{ "--depth": row.depth, ...inColoursOf(row.nation) }}
      >
        <button type="button" class="member" onClick={() => onTap({ kind: "open", what: target })}>
          {symbol && <ArmSymbol symbol={symbol} />}
          <span>
            <b>{row.name}</b>{" "}
            <small>
              {words && <strong class={tone}>{words}. </strong>}
              {row.about}
            </small>
          </span>{" "}
          {strength && (
            <span class="figure">
              <b>{strength[0]}</b>/{strength[1]}
            </span>
          )}
        </button>
        {row.taps.map(button)}
      </li>
    );
  }
}
