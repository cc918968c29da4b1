import type { JSX } from "preact";
import type { Cell } from "../engine/types";

/** `label` says which cell it is, as "Veteran, 36". */
export type OnChange = (label: string, cell: Cell) => void;

interface Props {
  label: string;
  cell: Cell;
  onChange: OnChange;
}

export function CellButton({ label, cell, onChange }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={cell.is_changed ? "cell changed" : "cell"}
      aria-label={`${label}: ${cell.shown}${cell.is_changed ? ", changed" : ""}`}
      onClick={() => onChange(label, cell)}
    >
      {cell.shown}
    </button>
  );
}
