import type { JSX } from "preact";
import { titled } from "../keeping/shelf";
import { Select } from "./fields";

/** What `Rules:` says for no house rules at all. */
export const MANX = "Manx";

interface Props {
  /** `null` is the Manx tables. */
  file: string | null;
  onChange: (file: string) => void;
}

/** The Manx tables, or any house rules that are kept. */
export function RulesPicker({ file, onChange }: Props): JSX.Element {
  const options = titled("rules").map(({ name, title }): [string, string] => [name, title]);
  options.unshift([MANX, MANX]);
  const value = file ?? MANX;
  if (!options.some(([own]) => own === value)) options.push([value, `${value}, which is missing`]);
  return <Select label="Rules" value={value} options={options} isWide onChange={onChange} />;
}
