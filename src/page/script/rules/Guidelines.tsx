import type { JSX } from "preact";
import type { Cell, GuidelineRow } from "../engine/types";
import { CellButton, type OnChange } from "./CellButton";

function Guideline({ row, onChange }: { row: GuidelineRow; onChange: OnChange }): JSX.Element {
  const { number, id, asks, severity, numbers } = row;
  const title = number === null ? `Rule ${id}` : `Guideline ${number}`;
  const cells: [string, Cell][] = severity ? [["severity", severity], ...numbers] : [];
  return (
    <li>
      <p>
        {number !== null && <strong>{number}. </strong>}
        {asks}
      </p>
      {cells.map(([name, cell]) => (
        <span key={name} class="setting">
          <span class="faint">{name}</span>
          <CellButton label={`${title}, ${name}`} cell={cell} onChange={onChange} />
        </span>
      ))}
    </li>
  );
}

/** The twelve, and then the other rules that a list is held to. */
export function Guidelines({
  rows,
  onChange,
}: {
  rows: GuidelineRow[];
  onChange: OnChange;
}): JSX.Element {
  const drawn = (some: GuidelineRow[]): JSX.Element => (
    <ul class="guidelines">
      {some.map((row) => (
        <Guideline key={row.id ?? row.number} row={row} onChange={onChange} />
      ))}
    </ul>
  );
  return (
    <section class="card" aria-label="Guidelines">
      <h2>Guidelines</h2>
      <p class="faint">Breaking one makes a list illegal if its severity is "error".</p>
      {drawn(rows.filter((row) => row.number !== null))}
      <h3>Other rules</h3>
      {drawn(rows.filter((row) => row.number === null))}
    </section>
  );
}
