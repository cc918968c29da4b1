// Writing what a tap has done into a list.

import { quick } from "../engine/client";
import type { Act, Done } from "../engine/types";
import { forEngine } from "../keeping/shelf";
import { store } from "../keeping/store";
import type { Kind } from "../keeping/thing";
import { say, sayDone, sayRefusal } from "../messages";

/** A list as the player had it before him. Lines and units have other numbers in any other text. */
export interface Seen {
  id: string;
  text: string;
}

export function hasChanged(kind: Kind = "list"): string {
  if (kind === "rules") return "The rules have changed meanwhile, so look at them and try again.";
  return `The ${kind} has changed meanwhile, so look at it and try again.`;
}

/** False if the list is no longer as it was seen. */
export function commit(seen: Seen, { text, said }: Done): boolean {
  const before = store.get(seen.id);
  if (before?.text !== seen.text) {
    say({ text: hasChanged(before?.kind) });
    return false;
  }
  if (text === before.text) {
    if (before.kind === "game") say({ text: "There is nothing to change." });
    return true;
  }
  store.change(before, { text });
  sayDone(said, before);
  return true;
}

export async function perform(act: Act, seen: Seen): Promise<void> {
  const { answer, refusal } = await quick.ask("act", { list: forEngine(seen), act });
  if (refusal) sayRefusal("Nothing is changed", refusal);
  else commit(seen, answer);
}
