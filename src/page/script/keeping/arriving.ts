// Keeping what comes from elsewhere, never in place of anything that is here.

import { quick } from "../engine/client";
import type { Rules } from "../engine/types";
import { freeFileName } from "./files";
import { type Passed, withPlainLines } from "./passed";
import { filesNamed, forEngine, readTitles } from "./shelf";
import { store } from "./store";
import type { Thing } from "./thing";

function allRules(): Thing[] {
  return store.all.filter((thing) => thing.kind === "rules" && thing.place !== "gone");
}

/** They may be in the bin. */
export function anyRulesNamed(file: string): Thing | undefined {
  return allRules().find((rules) => rules.name === file);
}

/** Rules in the bin keep their name, since lists may still use it. `Manx` is no file's. */
function namesInUse(): string[] {
  return ["Manx", ...allRules().map((rules) => rules.name)];
}

/** A name that no list or game gives either, or that one would fall under these rules unasked. */
export function newRulesName(wanted: string): string {
  return freeFileName(wanted, [...namesInUse(), ...filesNamed()]);
}

/** A file that the player opens keeps its own name if it can, since lists may be waiting for it. */
export function nameOnArrival(file: string): string {
  const own = freeFileName(file, []);
  return freeFileName(file, namesInUse()) === own ? own : newRulesName(file);
}

/** `club.toml`, for `club-2.toml`. */
export function unnumbered(file: string): string {
  return freeFileName(file, []).replace(/-\d+(\.\w+)?$/, "$1");
}

/** The rules that came in a file of this name: `club.toml`, `club-2.toml` and so on. */
export function namesakes(file: string, among: Thing[]): Thing[] {
  const stem = (name: string): string => unnumbered(name).toLowerCase();
  return among.filter((own) => own.kind === "rules" && stem(own.name) === stem(file));
}

export function sameRules({ name, text }: Rules, among: Thing[]): Thing | undefined {
  const isSame = (own: Thing): boolean => withPlainLines(own.text) === withPlainLines(text);
  const same = namesakes(name, among).filter(isSame);
  return same.find((own) => own.name === name) ?? same[0];
}

/** Unless these very rules are here already. Other rules of their name give them a numbered one. */
export function keepRules(
  rules: Rules,
  name: string = nameOnArrival(rules.name),
  origin: Partial<Pick<Thing, "id" | "revision" | "changed">> = {},
): Thing {
  const same = sameRules(rules, allRules());
  if (same) return same.place === "shelf" ? same : store.change(same, { place: "shelf" });
  return store.add({ ...origin, kind: "rules", name, text: rules.text, place: "shelf" });
}

/** A list's text, made to name these rules. */
export async function under(file: string, text: string): Promise<string> {
  const { answer } = await quick.ask("under", { list: forEngine({ text }), rules: file });
  // Where the line cannot be put in its place, a line that is out of place beats a wrong price.
  return answer ?? `Rules: ${file}\n${text}`;
}

/** Rules that come along with a list take no name that another list is waiting for. */
async function underItsOwn(rules: Rules, text: string): Promise<string> {
  await readTitles();
  return under(keepRules(rules, newRulesName(rules.name)).name, text);
}

/** Unless that very list is here already. */
export async function keepList({ name, text, rules }: Passed): Promise<Thing> {
  const own = rules ? await underItsOwn(rules, text) : text;
  const isSame = (thing: Thing): boolean =>
    thing.kind === "list" && thing.place === "shelf" && thing.text === own;
  const contents = { kind: "list", name: givenName(name), text: own, place: "shelf" } as const;
  return store.all.find(isSame) ?? store.add(contents);
}

/** A list that has only ever been "Untitled" can still take its army's name. */
export function givenName(name: string): string {
  return /^Untitled( \(\d+\))?$/.test(name) ? "" : name.trim().slice(0, 100);
}
