// Lists that were stored in format 1, where `muster.list.ID` held a list and its house rules.

import { EXAMPLE_PREFACE } from "../examples";
import { givenName, keepRules, nameOnArrival, under } from "./arriving";
import * as earlier from "./earlier";
import { asPassed } from "./passed";
import * as storage from "./storage";
import { store } from "./store";
import { parsed } from "./thing";

const KEY_START = "muster.list.";

/** Whether any is damaged. It is left as it is. */
export let hasUnreadable = false;

/** Ids and revisions are made from the old ones, so that two tabs doing this make the same. */
async function migrateList(id: string): Promise<void> {
  const key = KEY_START + id;
  const stored = storage.read(key);
  const value = Object(parsed(stored));
  const list = value.format === 1 ? asPassed(value) : null;
  if (!list) {
    hasUnreadable ||= stored !== null;
    return;
  }
  const changed = Number(value.changed) || 1;
  const revision = `${id}-${changed}`;
  const origin = { id: `${revision}-rules`, revision: `${revision}-rules-1`, changed };
  const rules = list.rules && keepRules(list.rules, nameOnArrival(list.rules.name), origin);
  const text = rules ? await under(rules.name, list.text) : list.text;
  // Another tab may have done it meanwhile.
  if (storage.read(key) !== stored) return;
  const isExample = list.name === "Example" && text.startsWith(EXAMPLE_PREFACE);
  const name = isExample ? "" : givenName(list.name);
  const place = value.deleted === true ? "bin" : "shelf";
  const kept = store.add({ kind: "list", name, text, place, id, revision, changed });
  if (!store.isStored(kept) || (rules && !store.isStored(rules))) return;
  storage.remove(key);
  if (text !== list.text) earlier.keep({ id, changed: changed - 1, text: list.text });
}

export async function migrate(): Promise<void> {
  for (const id of storage.keysAfter(KEY_START).sort()) await migrateList(id);
}
