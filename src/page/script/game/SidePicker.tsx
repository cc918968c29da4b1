import type { JSX } from "preact";
import type { Wanted } from "../engine/requests";
import type { ColumnValues } from "../engine/types";
import { titled } from "../keeping/shelf";
import { Select } from "../parts/fields";
import { RowChooser } from "../parts/RowChooser";

/** One of the player's lists, or some of its rows. */
export interface ChosenRows {
  id: string;
  rows: Wanted[];
}

interface Props {
  title: string;
  side: ChosenRows;
  columns: ColumnValues[];
  onChange: (side: ChosenRows) => void;
}

export function SidePicker({ title, side, columns, onChange }: Props): JSX.Element {
  const lists = titled("list").map((list): [string, string] => [list.id, list.title]);
  const chosen = side.rows.map(([column, value]) => `${column} ${value || "empty"}`).join(", ");
  // The list may have been edited since its rows were chosen.
  const isOffered = ([heading, value]: Wanted): boolean =>
    columns.some((own) => own.heading === heading && own.values.includes(value));
  return (
    <div>
      <Select
        label={title}
        value={side.id}
        options={[["", "Choose a list"], ...lists]}
        onChange={(id) => onChange({ id, rows: [] })}
      />
      {(columns.length > 0 || chosen) && (
        <details class="rows">
          <summary>
            {title}'s rows <span class="faint">{chosen || "all"}</span>
          </summary>
          <RowChooser
            columns={columns}
            rows={side.rows}
            onChange={(rows) => onChange({ ...side, rows })}
          />
          {!side.rows.every(isOffered) && (
            <button type="button" onClick={() => onChange({ ...side, rows: [] })}>
              Take all the rows
            </button>
          )}
        </details>
      )}
    </div>
  );
}
