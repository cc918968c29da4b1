// Controls, each with its label.

import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";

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

/** An empty box is `null`, if a `hint` says what that means. What is mistyped stays in the box, and changes nothing. */
export function NumberField({
  label,
  value,
  least,
  most,
  hint,
  onChange,
}: Field<number | null> & { least: number; most: number; hint?: string }): JSX.Element {
  const id = useId();
  /** It is shown only for as long as the value is the one that it left. */
  const [typed, setTyped] = useState<{ text: string; value: number | null } | null>(null);
  const text = typed?.value === value ? typed.text : (value?.toString() ?? "");
  const read = (own: string): number | null | undefined => {
    const digits = own.replace(/[ ,]/g, "");
    if (digits === "" && hint) return null;
    const number = Number(digits);
    return /^\d+$/.test(digits) && least <= number && number <= most ? number : undefined;
  };
  const type = (own: string): void => {
    const number = read(own);
    setTyped({ text: own, value: number === undefined ? value : number });
    if (number !== undefined) onChange(number);
  };
  const isSound = read(text) !== undefined;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        placeholder={hint}
        value={text}
        aria-invalid={!isSound}
        aria-describedby={`${id}-fault`}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <small id={`${id}-fault`} class="bad">
        {!isSound && `A whole number from ${least} to ${most.toLocaleString("en")}`}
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
