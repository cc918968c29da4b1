// Controls, each with its label.

import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Select<T extends string>({
  label,
  value,
  options,
  isWide,
  onChange,
}: Field<T> & { options: [value: T, words: string][]; isWide?: boolean }): JSX.Element {
  const id = useId();
  return (
    <div class={isWide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([own, words]) => (
          <option key={own} value={own}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

export function TextField({
  label,
  value,
  hint,
  isNumeric,
  isWide,
  onChange,
}: Field<string> & { hint?: string; isNumeric?: boolean; isWide?: boolean }): JSX.Element {
  const id = useId();
  return (
    <div class={isWide ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputMode={isNumeric ? "numeric" : "text"}
        maxLength={100}
        placeholder={hint}
        value={value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

/** What is typed in a number's box. Empty is sound, and means none. */
export interface Typed {
  number: number | null;
  isSound: boolean;
}

export function typed(number: number | null): Typed {
  return { number, isSound: true };
}

export function NumberField({
  label,
  value,
  least,
  most,
  hint,
  onChange,
}: Field<Typed> & { least: number; most: number; hint?: string }): JSX.Element {
  const id = useId();
  const read = (text: string): Typed => {
    const digits = text.replace(/[ ,]/g, "");
    const number = Number(digits);
    const isInRange = /^\d+$/.test(digits) && least <= number && number <= most;
    return { number: isInRange ? number : null, isSound: isInRange || digits === "" };
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        placeholder={hint}
        defaultValue={value.number?.toString() ?? ""}
        aria-invalid={!value.isSound}
        aria-describedby={`${id}-fault`}
        onInput={(event) => onChange(read(event.currentTarget.value))}
      />
      <small id={`${id}-fault`} class="bad">
        {!value.isSound && `A whole number from ${least} to ${most.toLocaleString("en")}`}
      </small>
    </div>
  );
}

export function Tick({ label, value, onChange }: Field<boolean>): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile: (file: File) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (element: HTMLInputElement): void => {
    const file = element.files?.[0];
    if (file) onFile(file);
    // Otherwise the same file could not be opened twice running.
    element.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input ref={input} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
