// A list as the page keeps it, in the browser or in a link.

import type { Rules } from "../engine/types";

/** Whatever has been stored or shared in this format must open in every later release. */
export const FORMAT = 1;

export interface TypedList {
  name: string;
  text: string;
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
export function asTypedList(value: unknown): TypedList | null {
  const rules: unknown = Object(value).rules ?? null;
  if (!isNamedText(value) || !(rules === null || isNamedText(rules))) return null;
  return {
    name: value.name,
    text: withPlainLines(value.text),
    rules: rules && { name: rules.name, text: rules.text },
  };
}

/** Only what the engine needs of it. */
export function contentsOf({ name, text, rules }: TypedList): TypedList {
  return { name, text, rules };
}

export function areSameRules(one: Rules | null, other: Rules | null): boolean {
  return one?.text === other?.text && one?.name === other?.name;
}
