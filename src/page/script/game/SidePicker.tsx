import type { JSX } from "preact";
import { quick } from "../engine/client";
import type { Wanted } from "../engine/requests";
import type { KeptSide } from "../engine/types";
import { useReply } from "../engine/useReply";
import { titled } from "../keeping/shelf";
import { NumberField, Select } from "../parts/fields";
import { RowChooser } from "../parts/RowChooser";
import { listOf } from "./useGame";

interface Props {
  title: string;
  side: KeptSide;
  isShown: boolean;
  onChange: (side: KeptSide) => void;
}

/** One of the player's lists, or some of its rows. */
export function SidePicker({ title, side, isShown, onChange }: Props): JSX.Element {
  const list = listOf({ ...side, rows: [] });
  const survey = useReply(quick, "columns", isShown && list ? { list } : null);
  const columns = survey?.answer ?? [];
  const none = side.drawn ? "The game's own copy of a list that is deleted" : "Choose a list";
  const lists = titled("list").map((list): [string, string] => [list.id, list.title]);
  const chosen = side.rows.map(([column, value]) => `${column} ${value || "empty"}`).join(", ");
  // The list may have been edited or changed since its rows were chosen.
  const isOffered = ([heading, value]: Wanted): boolean =>
    columns.some((own) => own.heading === heading && own.values.includes(value));
  return (
    <div>
      <Select
        label={title}
        value={list ? side.list : ""}
        options={list ? lists : [["", none], ...lists]}
        // It may be a new edition of the same sheet, so the rows stay chosen.
        onChange={(list) => onChange({ ...side, list })}
      />
      {list && (columns.length > 0 || chosen) && (
        <details class="rows">
          <summary>
            {title}'s rows <span class="faint">{chosen || "all"}</span>
          </summary>
          <RowChooser
            columns={columns}
            rows={side.rows}
            onChange={(rows) => onChange({ ...side, rows })}
          />
        </details>
      )}
      {survey && !side.rows.every(isOffered) && (
        <button type="button" onClick={() => onChange({ ...side, rows: [] })}>
          Take all the rows
        </button>
      )}
      <NumberField
        label={`${title}'s most points`}
        hint="as its list says"
        value={side.points}
        least={0}
        most={1_000_000_000}
        onChange={(points) => onChange({ ...side, points })}
      />
    </div>
  );
}
