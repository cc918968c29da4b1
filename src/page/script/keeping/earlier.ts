// Earlier versions of a thing's text, each stored as `muster.earlier.ID.CHANGED`.

import * as storage from "./storage";
import type { Thing } from "./thing";

const KEY_START = "muster.earlier.";
export const MOST_EACH = 20;
/** For all things together. Browsers allow a site five to ten times as many. */
const MOST_CHARACTERS = 500_000;
const PAUSE_MS = 2 * 60_000;
/** Taking away this many characters at once is more than a correction. */
const BIG_CUT = 40;

export interface Version {
  id: string;
  changed: number;
  text: string;
}

function keyOf({ id, changed }: Version): string {
  return `${KEY_START}${id}.${changed}`;
}

/** Newest first. */
function all(): Version[] {
  const versions = storage.keysAfter(KEY_START).map((rest): Version => {
    const dot = rest.lastIndexOf(".");
    const text = storage.read(KEY_START + rest) ?? "";
    return { id: rest.slice(0, dot), changed: Number(rest.slice(dot + 1)), text };
  });
  return versions.sort((one, other) => other.changed - one.changed);
}

/** Newest first. */
export function versionsOf(id: string): Version[] {
  return all().filter((version) => version.id === id);
}

function drop(version: Version): void {
  storage.remove(keyOf(version));
}

function sizeOf(versions: Version[]): number {
  return versions.reduce((sum, version) => sum + version.text.length, 0);
}

/** The oldest go, to make room for it. */
export function keep(version: Version): void {
  const { id, text } = version;
  if (text.trim() === "" || text.length > MOST_CHARACTERS / 2) return;
  const own = versionsOf(id);
  const others = own.filter((other) => other.text !== text);
  const unwanted = [...own.filter((other) => other.text === text), ...others.slice(MOST_EACH - 1)];
  unwanted.forEach(drop);
  makeRoom(sizeOf(all()) + text.length - MOST_CHARACTERS);
  storage.write(keyOf(version), text);
}

/** Drops the oldest until this many characters are free. If all would not be enough, none goes. */
export function makeRoom(characters: number): void {
  const versions = all();
  if (sizeOf(versions) < characters) return;
  let freed = 0;
  for (const version of versions.reverse()) {
    if (freed >= characters) return;
    drop(version);
    freed += version.text.length;
  }
}

export function forget(id: string): void {
  versionsOf(id).forEach(drop);
}

/** Where two texts differ: after `start` characters that are the same, and before `end` more. */
export function difference(old: string, text: string): { start: number; end: number } {
  const shorter = Math.min(old.length, text.length);
  let start = 0;
  while (start < shorter && old[start] === text[start]) start++;
  let end = 0;
  while (end < shorter - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { start, end };
}

function charactersCut(old: string, text: string): number {
  const { start, end } = difference(old, text);
  return old.length - start - end;
}

/** By id, what each text was before the deletions that are now being made in it. */
const beforeDeleting = new Map<string, Version>();

/** Not every keystroke leaves a version: only the first, or one after a pause, or a big cut. */
export function keepIfWorthIt(old: Thing, text: string): void {
  const cut = charactersCut(old.text, text);
  const isTypedOver = cut >= BIG_CUT || (cut > 1 && cut > old.text.length / 2);
  const isFirst = old.from === null;
  if (isTypedOver || isFirst || Date.now() - old.changed > PAUSE_MS) keep(old);

  // Holding down the key cuts as much, but a letter at a time.
  const whole = beforeDeleting.get(old.id) ?? old;
  if (text.length < old.text.length) beforeDeleting.set(old.id, whole);
  else beforeDeleting.delete(old.id);
  const hadCutMuch = charactersCut(whole.text, old.text) >= BIG_CUT;
  if (!hadCutMuch && charactersCut(whole.text, text) >= BIG_CUT) keep(whole);
}
