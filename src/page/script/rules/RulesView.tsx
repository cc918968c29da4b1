// The prices and guidelines in force under any rules, each of which a tap can change.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Cell, Grid } from "../engine/types";
import { useReply } from "../engine/useReply";
import { rulesNamed, type Titled } from "../keeping/shelf";
import { Remarks } from "../parts/Remarks";
import { CellDialog } from "./CellDialog";
import { Guidelines } from "./Guidelines";
import { PriceGrid } from "./PriceGrid";
import { RowDialog } from "./RowDialog";
import { RulesCard } from "./RulesCard";

interface Props {
  /** `null` is the Manx tables. */
  file: string | null;
  /** The one that is open. */
  list: Titled | undefined;
  onChoose: (file: string | null) => void;
}

type Open = { dialog: "cell"; label: string; cell: Cell } | { dialog: "rows"; grid: Grid } | null;

export function RulesView({ file, list, onChoose }: Props): JSX.Element {
  const [open, setOpen] = useState<Open>(null);
  const rules = rulesNamed(file);
  const isMissing = file !== null && !rules;
  const given = { rules: rules ? { name: rules.name, text: rules.text } : null };
  const reply = useReply(quick, "tables", isMissing ? null : given);
  // The tables of other rules must not pass for these, even for a moment.
  const isOfThese = reply?.given.rules?.name === rules?.name;
  const tables = isOfThese ? reply?.answer : undefined;
  const change = (label: string, cell: Cell): void => setOpen({ dialog: "cell", label, cell });
  const amending = { rules, onMade: onChoose, onClose: () => setOpen(null) };
  return (
    <div class="rules">
      <RulesCard file={file} list={list} onChoose={onChoose} />
      {isOfThese && reply?.refusal && <Remarks remarks={reply.refusal.remarks} namesFiles />}
      {tables?.sections.map(([title, grids]) => (
        <section key={title} class="card" aria-label={title}>
          <h2>{title}</h2>
          {grids.map((grid) => (
            <PriceGrid
              key={grid.title}
              grid={grid}
              onChange={change}
              onAdd={() => setOpen({ dialog: "rows", grid })}
              rules={rules}
            />
          ))}
        </section>
      ))}
      {tables && <Guidelines rows={tables.guidelines} onChange={change} />}
      {tables && open?.dialog === "cell" && <CellDialog {...open} {...amending} />}
      {tables && open?.dialog === "rows" && <RowDialog grid={open.grid} {...amending} />}
    </div>
  );
}
