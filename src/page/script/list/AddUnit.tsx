// Picking a unit from the catalogue. The engine prices it, and writes its line.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Picked, Rules } from "../engine/types";
import { useReply } from "../engine/useReply";
import { Dialog } from "../parts/Dialog";
import { NumberField, Select, TextField, typed } from "../parts/fields";
import { Remarks } from "../parts/Remarks";

interface Props {
  /** The cursor's. */
  line: number;
  rules: Rules | null;
  onAdd: (picked: Picked) => void;
  onClose: () => void;
}

function numbered(words: string[]): [string, string][] {
  return words.map((own, index) => [String(index), own]);
}

export function AddUnit({ line: cursorLine, rules, onAdd, onClose }: Props): JSX.Element {
  const [form, setForm] = useState(0);
  const [changed, setChanged] = useState<Record<number, number>>({});
  const [count, setCount] = useState(typed(1));
  const [name, setName] = useState("");
  const menu = useReply(quick, "menu", { rules });
  const fields = menu?.answer?.[form]?.fields;
  const options = fields?.map((field, index) => changed[index] ?? field.usual);
  const picked = options && count.isSound && { form, options, count: count.number ?? 1, name };
  const line = useReply(quick, "line", picked ? { rules, picked } : null);
  const refusal = menu?.refusal ?? line?.refusal;

  const chooseForm = (index: string): void => {
    setForm(Number(index));
    setChanged({});
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    if (picked) onAdd(picked);
  };

  return (
    <Dialog title="Add a unit" onClose={onClose}>
      <form onSubmit={submit}>
        <div class="fields">
          <Select
            label="Kind"
            value={String(form)}
            options={numbered(menu?.answer?.map((own) => own.title) ?? [])}
            onChange={chooseForm}
          />
          {fields?.map((field, index) => (
            <Select
              key={`${form} ${field.title}`}
              label={field.title}
              value={String(options?.[index])}
              options={numbered(field.options)}
              onChange={(option) => setChanged({ ...changed, [index]: Number(option) })}
            />
          ))}
          <NumberField label="How many" value={count} least={1} most={1000} onChange={setCount} />
          <TextField label="Name, if any" value={name} onChange={setName} />
        </div>
        <div class="preview" role="status">
          {line?.answer && (
            <>
              <strong>{line.answer.points} points</strong> <code>{line.answer.text}</code>
            </>
          )}
          {refusal && <Remarks remarks={refusal.remarks} />}
        </div>
        <button type="submit" class="chief" disabled={!line?.answer}>
          Add to the list
        </button>
        <p class="faint">It goes by line {cursorLine}, where the cursor is.</p>
      </form>
    </Dialog>
  );
}
