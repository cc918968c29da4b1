// Everything in one zip: ordinary lists and house rules, games, battles, and an index of them.

import { quick } from "../engine/client";
import { say, sayRefusal } from "../messages";
import { freeFileName, saveFile } from "./files";
import { forEngine, readTitles, type Titled, titled } from "./shelf";
import * as storage from "./storage";
import { FORMAT, KINDS } from "./thing";

/** It has no ending, so that a wildcard for lists does not take it in. */
export const INDEX = "muster-backup";
const LAST_KEY = "muster.backup";

/** When a backup was last made in this browser. */
export function lastBackup(): number | null {
  return Number(storage.read(LAST_KEY)) || null;
}

async function textToSave(thing: Titled): Promise<string> {
  if (thing.kind !== "list") return thing.text;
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
    for (const thing of KINDS.flatMap((kind) => titled(kind, place))) {
      const { id, kind, name, changed } = thing;
      const ending = kind === "list" ? "txt" : kind;
      const own = freeFileName(kind === "rules" ? name : `${thing.title}.${ending}`, taken);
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
