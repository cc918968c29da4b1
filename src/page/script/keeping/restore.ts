// Restoring a backup only ever adds. Whatever is here keeps its text, its name and its place.

import { quick } from "../engine/client";
import type { Folder } from "../engine/types";
import { say, sayRefusal } from "../messages";
import { nameOnArrival, sameRules, under } from "./arriving";
import { INDEX } from "./backup";
import * as earlier from "./earlier";
import { bytesOf } from "./files";
import { gameIn, moved } from "./game";
import { readTitles, withId } from "./shelf";
import { store } from "./store";
import { asThing, FORMAT, hasVersions, newId, parsed, type Thing } from "./thing";

const MOST_NAMED = 5;

/** The things in a backup, or why there are none. */
function thingsIn(files: Map<string, string>): Thing[] | string {
  // Unpacking it and packing it again may have put it all in a folder.
  const indexFile = [...files.keys()].find((name) => name.split("/").at(-1) === INDEX);
  if (!indexFile) return "it is not a backup from muster. Unpack it, and open its files one by one";
  const folder = indexFile.slice(0, -INDEX.length);
  const { format, things } = Object(parsed(files.get(indexFile)));
  if (format > FORMAT) return "it was made by a newer muster";
  if (!Array.isArray(things))
    return "its index is damaged. Unpack it, and open its files one by one";
  const found: Thing[] = [];
  for (const entry of things) {
    const { file } = Object(entry);
    const thing = asThing({ ...entry, format, text: files.get(folder + file) }, "");
    if (!thing) return `its ${file} cannot be read. Unpack it, and open the other files one by one`;
    found.push(thing);
  }
  return found;
}

interface Outcome {
  fate: "restored" | "here already" | "kept beside" | "changed since";
  /** What stands here for the thing in the backup. */
  here: Thing;
}

function twinOf(backed: Thing, before: Thing[]): Thing | undefined {
  const inPlace = before.filter((own) => own.place === backed.place || own.place === "shelf");
  if (backed.kind === "rules") return sameRules(backed, inPlace);
  const { kind, name, text } = backed;
  // A backup adds this line where the command line would otherwise take the rules beside the list.
  const texts = [text, text.replace(/^Rules: Manx\n/m, "")];
  return inPlace.find((own) => own.kind === kind && own.name === name && texts.includes(own.text));
}

function laterVersionOf(backed: Thing, before: Thing[]): Thing | undefined {
  const isLater = (own: Thing): boolean => own.id === backed.id && own.changed > backed.changed;
  return hasVersions(backed) ? before.find(isLater) : undefined;
}

/** Games know a list by its id, so one that has gone from the bin gets its own back. */
function add(backed: Thing): Thing {
  const { name, text, place } = backed;
  const known = store.get(backed.id);
  if (known?.place === "gone") return store.change(known, { name, text, place });
  return store.add({ ...backed, id: known ? newId() : backed.id, revision: newId() });
}

/**
 * `before` is what was here before the backup, so that two things in it are never made one. Rules
 * are added even beside a later version, if the backup's own edition `isNeeded`.
 */
function restoreOne(backed: Thing, before: Thing[], isNeeded = false): Outcome {
  const twin = twinOf(backed, before);
  if (twin) return { fate: "here already", here: twin };
  const later = !isNeeded && laterVersionOf(backed, before);
  if (later) {
    if (later.text !== backed.text) earlier.keep(backed);
    return { fate: "changed since", here: later };
  }
  // A later time does not show that it holds all that was written here, so both are kept.
  const name = backed.kind === "rules" ? nameOnArrival(backed.name) : backed.name;
  const here = add({ ...backed, name });
  const hasNamesake = before.some((own) => own.id === backed.id) || name !== backed.name;
  return { fate: hasNamesake && here.place === "shelf" ? "kept beside" : "restored", here };
}

async function restoreAll(things: Thing[]): Promise<Outcome[]> {
  const before = store.all.filter((thing) => thing.place !== "gone");
  const outcomes: Outcome[] = [];
  const folder: Folder = [];
  /** The backup's rules may have other names here. */
  const filesHere = new Map<string, string>();
  // A list or a game that is added must cost what it did.
  const priced = things.filter((own) => own.kind === "list" || own.kind === "game");
  const addsAny = priced.some((own) => !twinOf(own, before) && !laterVersionOf(own, before));
  for (const rules of things.filter((thing) => thing.kind === "rules")) {
    const outcome = restoreOne(rules, before, addsAny);
    outcomes.push(outcome);
    folder.push({ name: rules.name, text: rules.text });
    filesHere.set(rules.name, outcome.here.name);
  }
  const underOwnRules = async (text: string): Promise<string> => {
    const { answer } = await quick.ask("names", { list: { name: "", text, folder } });
    const file = filesHere.get(answer?.rules ?? "");
    return file && file !== answer?.rules ? under(file, text) : text;
  };
  /** And its lists may have other ids. */
  const idsHere = new Map<string, string>();
  for (const list of things.filter((thing) => thing.kind === "list")) {
    const outcome = restoreOne({ ...list, text: await underOwnRules(list.text) }, before);
    outcomes.push(outcome);
    idsHere.set(list.id, outcome.here.id);
  }
  for (const thing of things.filter((own) => own.kind === "game")) {
    const game = await moved(gameIn(thing), (id) => idsHere.get(id) ?? id, underOwnRules);
    outcomes.push(restoreOne({ ...thing, text: JSON.stringify(game) }, before));
  }
  // A battle has its own copy of all that it needs.
  for (const battle of things.filter((own) => own.kind === "battle"))
    outcomes.push(restoreOne(battle, before));
  return outcomes;
}

function summary(outcomes: Outcome[]): string {
  const having = (fate: Outcome["fate"]): Thing[] =>
    outcomes.filter((own) => own.fate === fate).map((own) => own.here);
  const named = (things: Thing[]): string => {
    const titles = things.slice(0, MOST_NAMED).map(({ id }) => withId(id)?.title);
    const others = things.length - titles.length;
    return titles.join(", ") + (others > 0 ? ` and ${others} more` : "");
  };
  const same = having("here already");
  const beside = having("kept beside");
  const changed = having("changed since");
  const said = [`Restored ${having("restored").length + beside.length} of ${outcomes.length}.`];
  if (same.length > 0) said.push(`Here already: ${same.length}.`);
  if (beside.length > 0) said.push(`Kept beside yours, which differ: ${named(beside)}.`);
  if (changed.length > 0)
    said.push(`Changed or deleted since, and left as they are: ${named(changed)}.`);
  return said.join(" ");
}

export async function restore(file: File): Promise<void> {
  const failed = `${file.name} cannot be restored`;
  const { answer, refusal } = await quick.ask("unzip", {}, { file: await bytesOf(file) });
  if (refusal) return sayRefusal(failed, refusal);
  const things = thingsIn(new Map(answer));
  if (typeof things === "string") return say({ text: `${failed}: ${things}.`, isFault: true });
  const outcomes = await restoreAll(things);
  await readTitles();
  say({ text: summary(outcomes), stays: true });
}
