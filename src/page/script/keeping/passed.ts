// A list that is passed on whole, with its house rules: in a link, or from the storage of format 1.

import type { Rules } from "../engine/types";

export interface Passed {
  name: string;
  text: string;
  /** They overrule any that the text names. */
  rules: Rules | null;
}

/** The editor ends lines only with `\n`, and must count them as the engine does. */
export function withPlainLines(text: string): string {
  return text.replace(/\r\r\n|\r\n|[\r\v\f\u0085\u2028\u2029]/g, "\n");
}

function isNamedText(value: unknown): value is Rules {
  const { name, text } = Object(value);
  return typeof name === "string" && typeof text === "string";
}

/** `null` unless it is a list. */
export function asPassed(value: unknown): Passed | null {
  const rules: unknown = Object(value).rules ?? null;
  if (!isNamedText(value) || !(rules === null || isNamedText(rules))) return null;
  return {
    name: value.name,
    text: withPlainLines(value.text),
    rules: rules && { name: rules.name, text: rules.text },
  };
}
