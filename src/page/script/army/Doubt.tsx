// A line that is asked about or guessed at: the player's own words, and the ways to settle them.

import type { JSX } from "preact";
import type { Action, Remark, Row } from "../engine/types";
import { Actions } from "../parts/Remarks";
import { Words } from "../parts/Words";
import type { Hands } from "./hands";

interface Props {
  row: Extract<Row, { shows: "doubt" }>;
  /** There is none if the list has too many questions to ask them all. */
  remark: Remark | undefined;
  /** A guess's choices, besides accepting it. */
  others: Action[];
  hands: Hands | undefined;
}

export function Doubt({ row, remark, others, hands }: Props): JSX.Element {
  const [before, marked, after] = row.quote;
  const isGuess = remark?.kind === "guess";
  const lines = remark?.marks.map((mark) => mark.line) ?? [];
  const first = lines[0] ?? row.line;
  // A question that several lines share is put at the first of them.
  const own = row.line <= first ? remark : undefined;
  const button = (label: string, press: () => void): JSX.Element => (
    <button type="button" onClick={press}>
      {label}
    </button>
  );
  return (
    <li class={`doubt is-${isGuess ? "guess" : "question"}`} data-line={row.line}>
      <blockquote>
        {before.trimStart()}
        {marked && <mark>{marked}</mark>}
        {after}
      </blockquote>
      {own && (
        <p>
          <strong class="warning">{isGuess ? "Guess:" : "Question:"}</strong>{" "}
          <Words text={isGuess ? `it ${own.help}` : own.message} />
        </p>
      )}
      {own?.help && !isGuess && (
        <p class="faint">
          <Words text={own.help} />
        </p>
      )}
      {hands && own && !isGuess && <Actions actions={own.actions} onTake={hands.take} />}
      {hands && (
        <div class="row">
          {isGuess && own?.actions.map(({ label, act }) => button(label, () => hands.take(act)))}
          {button("It is…", () => hands.open(row.subject))}
          {own?.is_shared && button("Line by line", () => hands.takeSingly(lines))}
          {remark && !own && button("Its question", () => hands.show(first))}
        </div>
      )}
      {/* They come late, so they must not move the buttons above. */}
      {hands && <Actions actions={others} onTake={hands.take} />}
    </li>
  );
}
