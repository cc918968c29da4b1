// A table that fits a phone: its opening columns of words are stacked in one.

import { Component, type JSX } from "preact";
import { useState } from "preact/hooks";
import type { Table, TableRow } from "../engine/types";

/** More rows than this would make typing slow, so they wait until they are asked for. */
const MOST_SHOWN = 400;

interface RowWithWorking {
  row: TableRow;
  working: TableRow[];
}

interface EntryProps extends RowWithWorking {
  columns: Table["columns"];
  /** How many columns are stacked. */
  names: number;
}

function withWorking(rows: TableRow[]): RowWithWorking[] {
  const priced: RowWithWorking[] = [];
  for (const row of rows) {
    if (row.is_working) priced.at(-1)?.working.push(row);
    else priced.push({ row, working: [] });
  }
  return priced;
}

function Cells({
  row,
  columns,
  names,
  price,
}: Omit<EntryProps, "working"> & { price?: JSX.Element | false }): JSX.Element {
  const [name, ...details] = row.cells.slice(0, names).filter((cell) => cell !== "");
  const cell = (text: string, index: number): JSX.Element | string =>
    (index === columns.length - 1 && price) || text;
  return (
    <tr class={`${row.tone} ${row.is_ruled_off ? "ruled" : ""} ${row.is_working ? "working" : ""}`}>
      <th scope="row" style={{ "--depth": row.depth }}>
        {name} <small>{details.join(", ")}</small>
      </th>
      {row.cells.map((text, index) => index >= names && <td key={index}>{cell(text, index)}</td>)}
    </tr>
  );
}

/** A row, whose price opens to show its working. A keystroke changes few rows, so few are redrawn. */
class Entry extends Component<EntryProps, { isOpen: boolean }> {
  override state = { isOpen: false };

  override shouldComponentUpdate(props: EntryProps, state: { isOpen: boolean }): boolean {
    return (
      state.isOpen !== this.state.isOpen || JSON.stringify(props) !== JSON.stringify(this.props)
    );
  }

  render({ row, working, ...table }: EntryProps, { isOpen }: { isOpen: boolean }): JSX.Element {
    const points = row.cells.at(-1);
    const price = working.length > 0 && (
      <button
        type="button"
        class="price"
        aria-expanded={isOpen}
        aria-label={`${points} points: the working for ${row.cells[0] || row.cells[1]}`}
        onClick={() => this.setState({ isOpen: !isOpen })}
      >
        {points}
      </button>
    );
    return (
      <>
        <Cells row={row} price={price} {...table} />
        {isOpen &&
          working.map((step, index) => (
            <Cells key={index} row={{ ...step, depth: row.depth }} {...table} />
          ))}
      </>
    );
  }
}

export function ReportTable({ table }: { table: Table }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { columns } = table;
  const names = Math.max(
    1,
    columns.findIndex((column) => column.is_number),
  );
  const all = withWorking(table.rows);
  const shown = showsAll ? all : all.slice(0, MOST_SHOWN);
  return (
    <>
      <table>
        <thead>
          <tr>
            <th scope="col">{columns[0]?.heading}</th>
            {columns.slice(names).map(({ heading }, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((priced, index) => (
            <Entry key={index} {...priced} columns={columns} names={names} />
          ))}
        </tbody>
      </table>
      {shown.length < all.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show all {all.length} rows
        </button>
      )}
    </>
  );
}
