import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Cell, RuleValue } from "../engine/types";
import { Select, TextField } from "../parts/fields";
import { AmendDialog, type Amending } from "./AmendDialog";

interface Props extends Amending {
  label: string;
  cell: Cell;
}

/** The engine knows each cell's bounds, so any whole number will do here. */
function valueIn(typed: string, { options }: Cell): RuleValue | undefined {
  if (options.length > 0) return options.find(([value]) => String(value) === typed)?.[0];
  const digits = typed.replaceAll(" ", "").replace(/[−–]/, "-");
  return /^[-+]?\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}

export function CellDialog({ label, cell, ...amending }: Props): JSX.Element {
  const [typed, setTyped] = useState(String(cell.value));
  const { path, manx } = cell;
  const value = valueIn(typed, cell);
  const options = cell.options.map(([own, words]): [string, string] => [String(own), words]);
  // A phone's number pad may have no minus sign, and only what is shown with a sign can need one.
  const isSigned = /^[-+0]/.test(cell.shown);
  return (
    <AmendDialog
      title={label}
      amendment={value === undefined ? null : { kind: "set", path, value }}
      done={`Changed ${label}.`}
      {...amending}
    >
      {options.length > 0 ? (
        <Select label="New value" value={typed} options={options} onChange={setTyped} />
      ) : (
        <TextField label="New value" value={typed} isNumeric={!isSigned} onChange={setTyped} />
      )}
      {value === undefined && <p class="bad">It must be a whole number.</p>}
      <p class="faint">
        {manx ? `The Manx tables have ${manx[1]}.` : "The Manx tables do not have this."}{" "}
        {manx && manx[0] !== value && (
          <button type="button" class="link" onClick={() => setTyped(String(manx[0]))}>
            Use that
          </button>
        )}
      </p>
    </AmendDialog>
  );
}
