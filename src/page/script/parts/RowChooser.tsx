import type { JSX } from "preact";
import type { Wanted } from "../engine/requests";
import type { ColumnValues } from "../engine/types";
import { Tick } from "./fields";

/** A column with more values than this stays folded, so that the others can be seen. */
const MOST_UNFOLDED = 6;

interface Props {
  columns: ColumnValues[];
  rows: Wanted[];
  onChange: (rows: Wanted[]) => void;
}

/** A box for each value of each column. A column with none ticked keeps every row. */
export function RowChooser({ columns, rows, onChange }: Props): JSX.Element {
  const box = (heading: string, value: string): JSX.Element => {
    const others = rows.filter(([column, wanted]) => column !== heading || wanted !== value);
    const change = (isTicked: boolean): void =>
      onChange(isTicked ? [...others, [heading, value]] : others);
    return (
      <Tick
        key={value}
        label={value || "(empty)"}
        value={others.length < rows.length}
        onChange={change}
      />
    );
  };
  const group = ({ heading, values }: ColumnValues): JSX.Element => {
    const ticked = rows
      .filter(([column]) => column === heading)
      .map(([, value]) => value || "(empty)");
    const isShort = values.length <= MOST_UNFOLDED && values.every((value) => value.length < 16);
    return (
      <details key={heading} open={isShort}>
        <summary>
          {heading} <span class="faint">{ticked.join(", ") || "all"}</span>
        </summary>
        <fieldset aria-label={heading}>{values.map((value) => box(heading, value))}</fieldset>
      </details>
    );
  };
  return <div class="chooser">{columns.map(group)}</div>;
}
