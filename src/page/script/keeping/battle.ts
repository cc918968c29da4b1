// A battle's text is JSON: its own copy of a list and of its house rules, and its events.

import type { KeptBattle } from "../engine/types";

/** Whether it has all that the page itself looks at. The engine checks the rest. */
export function isBattle(value: unknown): boolean {
  const { list, events } = Object(value);
  return typeof list === "string" && Array.isArray(events);
}

export function battleIn({ text }: { text: string }): KeptBattle {
  return JSON.parse(text);
}
