// Keeping what comes from elsewhere, never in place of anything that is here.

import { quick } from "../engine/client";
import type { Rules } from "../engine/types";
import { freeFileName } from "./files";
import { type Passed, withPlainLines } from "./passed";
import { forEngine } from "./shelf";
import { store } from "./store";
import type { Thing } from "./thing";

function allRules(): Thing[] {
  return store.all.filter((thing) => thing.kind === "rules" && thing.place !== "gone");
}

/** Rules in the bin keep their name, since lists may still use it. `Manx` is no file's. */
export function freeRulesName(wanted: string): string {
  return freeFileName(wanted, ["Manx", ...allRules().map((rules) => rules.name)]);
}

/** The rules that came in a file of this name: `club.toml`, `club-2.toml` and so on. */
export function namesakes(file: string): Thing[] {
  const stem = (name: string): string =>
    freeFileName(name, [])
      .replace(/-\d+(\.\w+)?$/, "$1")
      .toLowerCase();
  return allRules().filter((rules) => stem(rules.name) === stem(file));
}

export function sameRules({ name, text }: Rules): Thing | undefined {
  const same = namesakes(name).filter((own) => withPlainLines(own.text) === withPlainLines(text));
  return same.find((own) => own.name === name) ?? same[0];
}

/** Unless these very rules are here already. Other rules of their name give them a numbered one. */
export function keepRules(rules: Rules, origin: Partial<Thing> = {}): Thing {
  const same = sameRules(rules);
  if (same) return same.place === "shelf" ? same : store.change(same, { place: "shelf" });
  const name = freeRulesName(rules.name);
  return store.add({ ...origin, kind: "rules", name, text: rules.text, place: "shelf" });
}

/** A list's text, made to name these rules. */
export async function under(file: string, text: string): Promise<string> {
  const { answer } = await quick.ask("under", { list: forEngine({ text }), rules: file });
  // Where the line cannot be put in its place, a line that is out of place beats a wrong price.
  return answer ?? `Rules: ${file}\n${text}`;
}

/** Unless that very list is here already. */
export async function keepList({ name, text, rules }: Passed): Promise<Thing> {
  const own = rules ? await under(keepRules(rules).name, text) : text;
  const isSame = (thing: Thing): boolean =>
    thing.kind === "list" && thing.place === "shelf" && thing.text === own;
  const contents = { kind: "list", name: givenName(name), text: own, place: "shelf" } as const;
  return store.all.find(isSame) ?? store.add(contents);
}

/** A list that has only ever been "Untitled" can still take its army's name. */
export function givenName(name: string): string {
  return /^Untitled( \(\d+\))?$/.test(name) ? "" : name.trim().slice(0, 100);
}
