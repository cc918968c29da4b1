// One field of an engine's form. Every number can be reached by taps as well as typed.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Control, Field } from "../engine/types";
import { Select, TextField, Tick } from "../parts/fields";

const LONGEST_IN_HALF_A_ROW = 17;

interface Props<C extends Control["kind"]> {
  label: string;
  control: Extract<Control, { kind: C }>;
  value: string;
  onChange: (value: string) => void;
}

function Tabs({ label, control, value, onChange }: Props<"tabs">): JSX.Element {
  const name = useId();
  return (
    <fieldset class="tabs">
      <legend>{label}</legend>
      {control.options.map((words, place) => (
        <label key={words}>
          <input
            type="radio"
            name={name}
            checked={value === String(place)}
            onChange={() => onChange(String(place))}
          />
          {words}
        </label>
      ))}
    </fieldset>
  );
}

function Stepper({ label, control, value, onChange }: Props<"number">): JSX.Element {
  const id = useId();
  const { least, most, usual } = control;
  const number = Number.parseInt(value.replace(/[ ,]/g, ""), 10);
  const step = (by: number, words: string, sign: string): JSX.Element => {
    const next = Number.isNaN(number) ? least : Math.min(most, Math.max(least, number + by));
    return (
      <button
        type="button"
        data-repeats
        aria-label={`${label}: ${words}`}
        onClick={() => onChange(String(next))}
      >
        {sign}
      </button>
    );
  };
  return (
    <>
      <div class="field">
        <label for={id}>{label}</label>
        <div class="stepper">
          {step(-1, "one less", "−")}
          <input
            id={id}
            type="text"
            inputMode="numeric"
            value={value}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          {step(1, "one more", "+")}
        </div>
      </div>
      {usual.length > 0 && (
        <div class="chips">
          {usual.map((size) => (
            <button
              key={size}
              type="button"
              data-repeats
              aria-label={`${label}: ${size}`}
              aria-pressed={size === number}
              onClick={() => onChange(String(size))}
            >
              {size}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function FormField({
  field: { title: label, control },
  value,
  onChange,
}: {
  field: Field;
  value: string;
  onChange: (value: string) => void;
}): JSX.Element {
  const own = { label, value, onChange };
  switch (control.kind) {
    case "choice": {
      const options = control.options.map((words, place): [string, string] => [`${place}`, words]);
      const isWide = control.options.some((words) => words.length > LONGEST_IN_HALF_A_ROW);
      return <Select {...own} options={options} isWide={isWide} />;
    }
    case "tabs":
      return <Tabs {...own} control={control} />;
    case "number":
      return <Stepper {...own} control={control} />;
    case "text":
      return <TextField {...own} hint={control.hint} isWide />;
    case "tick":
      return (
        <Tick label={label} value={value !== ""} onChange={(is) => onChange(is ? "yes" : "")} />
      );
  }
}
