// What is kept, as the player knows it. The names in a text are read by the engine, and not stored.

import { quick } from "../engine/client";
import type { Folder, List } from "../engine/types";
import { gameIn } from "./game";
import { type Kept, store } from "./store";
import type { Kind, Thing } from "./thing";

/** So that the total of a list that is being typed comes first. */
const MS_BEFORE_READING = 150;

export interface Titled extends Kept {
  /** No other thing of its kind has the same. */
  title: string;
  /** The house rules that the `Rules:` line of a list or a game names, whether or not they are kept. */
  rulesFile: string | null;
}

interface Reading {
  /** The revision that was read, and the house rules that there were. */
  of: string;
  /** The name of the army, or of the rules. */
  ownName: string | null;
  rulesFile: string | null;
}

/** By id. One that is out of date serves until the next arrives. */
const readings = new Map<string, Reading>();
const listeners = new Set<() => void>();

function tell(): void {
  for (const listener of listeners) listener();
}

export function listen(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function plainTitle({ id, kind, name, text }: Thing): string {
  const reading = readings.get(id);
  if (kind === "rules") return reading?.ownName ? `${reading.ownName} (${name})` : name;
  return name || reading?.ownName || (reading || text === "" ? "Untitled" : "…");
}

/** By title. Of two that would share one, the younger is numbered. */
export function titled(kind: Kind, place: Thing["place"] = "shelf"): Titled[] {
  const things = store.all.filter((thing) => thing.kind === kind && thing.place === place);
  const taken = new Set<string>();
  const withTitle = (thing: Kept): Titled => {
    const plain = plainTitle(thing);
    let title = plain;
    for (let number = 2; taken.has(title); number++) title = `${plain} (${number})`;
    taken.add(title);
    return { ...thing, title, rulesFile: readings.get(thing.id)?.rulesFile ?? null };
  };
  things.sort((one, other) => (one.id < other.id ? -1 : 1));
  const byTitle = (one: Titled, other: Titled): number => compare(one.title, other.title);
  return things.map(withTitle).sort(byTitle);
}

/** It is slow to make, and a first visit has only one list. */
let collator: Intl.Collator | undefined;

function compare(one: string, other: string): number {
  collator ??= new Intl.Collator(undefined, { numeric: true });
  return collator.compare(one, other);
}

/** It may be on the shelf or in the bin. */
export function withId(id: string | null | undefined): Titled | undefined {
  const thing = store.get(id ?? "");
  return thing && titled(thing.kind, thing.place).find((own) => own.id === id);
}

export function rulesNamed(file: string | null): Titled | undefined {
  return titled("rules").find((rules) => rules.name === file);
}

function listsAndGames(place: Thing["place"]): Titled[] {
  return [...titled("list", place), ...titled("game", place)];
}

/** The titles of the lists and games that cannot be priced without these rules. */
export function titlesUnder(file: string): string {
  const under = listsAndGames("shelf").filter((thing) => thing.rulesFile === file);
  return under.map((thing) => thing.title).join(", ");
}

/** The house rules that anything names, even in the bin. */
export function filesNamed(): string[] {
  const things = [...listsAndGames("shelf"), ...listsAndGames("bin")];
  return things.flatMap((thing) => thing.rulesFile ?? []);
}

/** All the house rules that a list can name. */
export function folder(): Folder {
  const kept = store.all.filter((thing) => thing.kind === "rules" && thing.place === "shelf");
  const files = kept.map(({ name, text }) => ({ name, text }));
  return files.sort((one, other) => compare(one.name, other.name));
}

/** A list as the engine takes it. */
export function forEngine({ title = "", text }: { title?: string; text: string }): List {
  return { name: title, text, folder: folder() };
}

/** It is called "France against Britain", once both forces are chosen. */
async function readGame(text: string): Promise<Omit<Reading, "of">> {
  const names: string[] = [];
  let rulesFile: string | null = null;
  for (const { drawn } of gameIn({ text }).sides) {
    const reply = drawn && (await quick.ask("names", { list: forEngine({ text: drawn.stock }) }));
    if (reply?.answer?.army) names.push(reply.answer.army);
    rulesFile ??= reply?.answer?.rules ?? null;
  }
  return { ownName: names.length === 2 ? names.join(" against ") : "A new game", rulesFile };
}

async function read({ kind, name, text }: Thing): Promise<Omit<Reading, "of">> {
  if (kind === "rules") {
    const { answer } = await quick.ask("title", { rules: { name, text } });
    return { ownName: answer ?? null, rulesFile: null };
  }
  if (kind === "battle") return { ownName: null, rulesFile: null };
  if (kind === "game") return readGame(text);
  const { answer } = await quick.ask("names", { list: forEngine({ text }) });
  return { ownName: answer?.army ?? null, rulesFile: answer?.rules ?? null };
}

/** Brings every title up to date. That happens by itself soon after each change. */
export async function readTitles(): Promise<void> {
  const files = folder().map((rules) => rules.name);
  for (const { id } of store.all) {
    const thing = store.get(id);
    const of = [thing?.revision, ...files].join("/");
    if (!thing || thing.place === "gone" || readings.get(id)?.of === of) continue;
    readings.set(id, { ...(await read(thing)), of });
    tell();
  }
}

let timer = 0;

export function readTitlesSoon(): void {
  clearTimeout(timer);
  timer = window.setTimeout(readTitles, MS_BEFORE_READING);
}

store.listen(() => {
  readTitlesSoon();
  tell();
});
