// One table of prices. On a phone it slides sideways, under its rows' names.

import type { JSX } from "preact";
import type { Grid, GridRow } from "../engine/types";
import type { Thing } from "../keeping/thing";
import { sayRefusal } from "../messages";
import { amend } from "./amend";
import { CellButton, type OnChange } from "./CellButton";
import { ADDING } from "./RowDialog";

interface Props {
  grid: Grid;
  rules: Thing | undefined;
  onChange: OnChange;
  onAdd: () => void;
}

/** A grid with one column has rows that say all. A column that is only a number is a size. */
function labelOf({ columns }: Grid, row: GridRow, column: string): string {
  if (columns.length === 1) return row.name;
  return `${row.name}, ${/^\d+$/.test(column) ? `${column} figures` : column}`;
}

export function PriceGrid({ grid, rules, onChange, onAdd }: Props): JSX.Element {
  const { title, columns, rows, adds } = grid;
  const remove = async ({ key, name }: GridRow): Promise<void> => {
    if (!rules || !adds || key === null) return;
    const refusal = await amend(rules, { kind: "remove", from: adds, key }, `Took out ${name}.`);
    if (refusal) sayRefusal(`${name} is still needed elsewhere in the file`, refusal);
  };
  const drawRow = (row: GridRow): JSX.Element => (
    <tr key={row.key ?? row.name}>
      <th scope="row">{row.name}</th>
      {columns.map((column, index) => {
        const cell = row.cells[index];
        const label = labelOf(grid, row, column);
        return (
          <td key={column}>
            {cell && <CellButton label={label} cell={cell} onChange={onChange} />}
          </td>
        );
      })}
    </tr>
  );
  const added = rows.filter((row) => row.is_added);
  return (
    <>
      <div class="grid">
        <table>
          <thead>
            <tr>
              {[title, ...columns].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map(drawRow)}</tbody>
        </table>
      </div>
      {adds && (
        <div class="row">
          <button type="button" onClick={onAdd}>
            {ADDING[adds].title}
          </button>
          {added.map((row) => (
            <button key={row.key} type="button" onClick={() => remove(row)}>
              Take out {row.name}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
