import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Grid, RowKind } from "../engine/types";
import { Select, TextField } from "../parts/fields";
import { AmendDialog, type Amending } from "./AmendDialog";

export const ADDING: Record<RowKind, { title: string; example: string }> = {
  class: { title: "Add a class", example: "Conscript" },
  cavalry: { title: "Add a cavalry type", example: "Camelry" },
  gun: { title: "Add a gun", example: "3 pdr, or rocket" },
};

/** Adds a row to a grid that can take one. */
export function RowDialog({ grid, ...amending }: Amending & { grid: Grid }): JSX.Element | null {
  const options = grid.rows.flatMap(({ key, name }): [string, string][] =>
    key === null ? [] : [[key, name]],
  );
  const [name, setName] = useState("");
  const [like, setLike] = useState(options[0]?.[0] ?? "");
  const to = grid.adds;
  if (!to) return null;
  return (
    <AmendDialog
      title={ADDING[to].title}
      amendment={name.trim() ? { kind: "add", to, name, like } : null}
      done={`Added ${name.trim()}. Tap its prices to change them.`}
      {...amending}
    >
      <TextField
        label="Name, as lists will write it"
        hint={ADDING[to].example}
        value={name}
        onChange={setName}
      />
      <Select label="Start from the prices of" value={like} options={options} onChange={setLike} />
    </AmendDialog>
  );
}
