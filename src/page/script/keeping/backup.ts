// Everything in one zip: ordinary lists and house rules, and an index that says which is which.

import { quick } from "../engine/client";
import { say, sayRefusal } from "../messages";
import { freeRulesName, sameRules, under } from "./arriving";
import * as earlier from "./earlier";
import { bytesOf, freeFileName, saveFile } from "./files";
import { forEngine, readTitles, type Titled, titled } from "./shelf";
import * as storage from "./storage";
import { store } from "./store";
import { asThing, FORMAT, parsed, type Thing } from "./thing";

/** It has no ending, so that a wildcard for lists does not take it in. */
const INDEX = "muster-backup";
const LAST_KEY = "muster.backup";

/** When a backup was last made in this browser. */
export function lastBackup(): number | null {
  return Number(storage.read(LAST_KEY)) || null;
}

async function textToSave(thing: Titled): Promise<string> {
  if (thing.kind === "rules") return thing.text;
  const { answer } = await quick.ask("save", { list: forEngine(thing), file: null });
  return answer ?? thing.text;
}

export async function backUp(): Promise<void> {
  await readTitles();
  const now = new Date();
  const files: [name: string, text: string][] = [];
  const things: object[] = [];
  for (const place of ["shelf", "bin"] as const) {
    const taken = [INDEX, "bin"];
    // The rules go first, since they must have the names that the lists know them by.
    for (const thing of [...titled("rules", place), ...titled("list", place)]) {
      const { id, kind, name, changed } = thing;
      const own = freeFileName(kind === "rules" ? name : `${thing.title}.txt`, taken);
      const file = place === "bin" ? `bin/${own}` : own;
      taken.push(own);
      files.push([file, await textToSave(thing)]);
      things.push({ file, id, kind, name, place, changed });
    }
  }
  files.push([INDEX, JSON.stringify({ format: FORMAT, things }, null, 2)]);
  const { answer, refusal } = await quick.ask("zip", { files });
  if (refusal) return sayRefusal("There is no backup", refusal);
  // Swedish dates are year, month and day, which sort.
  const file = `muster ${now.toLocaleDateString("sv")}.zip`;
  saveFile(file, new Uint8Array(answer));
  storage.write(LAST_KEY, String(now.getTime()));
  say({ text: `Saved as ${file}. Keep a copy away from this device.` });
}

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

type Fate = "restored" | "here already" | "newer here";

/** Of two texts of one thing the newer stands, and the other becomes an earlier version. */
function merge(backed: Thing): Fate {
  const { id, kind, text, place, changed } = backed;
  const here = store.get(id);
  if (!here || here.place === "gone") {
    const name = kind === "rules" ? freeRulesName(backed.name) : backed.name;
    if (here) store.change(here, { name, text, place }, changed);
    else store.add({ id, kind, name, text, place, changed });
    return "restored";
  }
  if (here.text === text && here.place === place) return "here already";
  if (here.changed >= changed) {
    if (here.text !== text) earlier.keep(backed);
    return here.changed === changed ? "here already" : "newer here";
  }
  earlier.keep(here);
  // Restoring never deletes, and never renames rules that lists here may name.
  const name = kind === "rules" ? here.name : backed.name;
  store.change(here, { name, text, place: place === "shelf" ? place : here.place }, changed);
  return "restored";
}

async function mergeAll(things: Thing[]): Promise<Fate[]> {
  const fates: Fate[] = [];
  const before = store.all.filter((thing) => thing.place !== "gone");
  const isKnown = (thing: Thing): boolean => before.some((own) => own.id === thing.id);
  /** Other rules here may have a name that the backup's lists use. */
  const filesHere = new Map<string, string>();
  const backedRules = things.filter((thing) => thing.kind === "rules");
  for (const rules of backedRules) {
    const same = isKnown(rules) ? undefined : sameRules(rules);
    const isHere = same?.place === "shelf";
    fates.push(isHere ? "here already" : merge(rules));
    filesHere.set(rules.name, (isHere ? same : store.get(rules.id))?.name ?? rules.name);
  }
  const folder = backedRules.map(({ name, text }) => ({ name, text }));
  for (const list of things.filter((thing) => thing.kind === "list")) {
    const { answer } = await quick.ask("names", { list: { name: "", text: list.text, folder } });
    const file = filesHere.get(answer?.rules ?? "");
    const text = file && file !== answer?.rules ? await under(file, list.text) : list.text;
    const isSame = (own: Thing): boolean =>
      own.text === text && own.name === list.name && own.place === list.place;
    fates.push(!isKnown(list) && before.some(isSame) ? "here already" : merge({ ...list, text }));
  }
  return fates;
}

export async function restore(file: File): Promise<void> {
  const failed = `${file.name} cannot be restored`;
  const { answer, refusal } = await quick.ask("unzip", {}, { file: await bytesOf(file) });
  if (refusal) return sayRefusal(failed, refusal);
  const things = thingsIn(new Map(answer));
  if (typeof things === "string") return say({ text: `${failed}: ${things}.`, isFault: true });
  const fates = await mergeAll(things);
  const count = (fate: Fate): number => fates.filter((own) => own === fate).length;
  const said = [`Restored ${count("restored")} of ${fates.length}.`];
  if (count("here already")) said.push(`Here already: ${count("here already")}.`);
  if (count("newer here"))
    said.push(`Changed or deleted since, and left as they are: ${count("newer here")}.`);
  say({ text: said.join(" "), stays: true });
}
