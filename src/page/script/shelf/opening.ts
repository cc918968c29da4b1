// The ways in which a list or house rules arrive: as a file, or in a link.

import { quick } from "../engine/client";
import type { Rules } from "../engine/types";
import { keepList, keepRules, namesakes } from "../keeping/arriving";
import { restore } from "../keeping/backup";
import * as earlier from "../keeping/earlier";
import { bytesOf, withoutEnding } from "../keeping/files";
import { fromLink, isLink } from "../keeping/link";
import { type Passed, withPlainLines } from "../keeping/passed";
import * as shelf from "../keeping/shelf";
import { store } from "../keeping/store";
import type { Thing } from "../keeping/thing";
import { say, sayDone, sayRefusal } from "../messages";

type Show = (thing: Thing) => void;

/** A spreadsheet, or a list in TOML or JSON. */
export interface Opened {
  name: string;
  bytes: Uint8Array;
  isWorkbook: boolean;
}

export async function openList(passed: Passed, show: Show): Promise<void> {
  const kept = await keepList(passed);
  show(kept);
  await shelf.readTitles();
  const list = shelf.withId(kept.id);
  const rules = shelf.rulesNamed(list?.rulesFile ?? null);
  const opened = `Opened as ${list?.title}${rules ? `, under ${rules.title}` : ""}.`;
  // A list that came without its rules gives only their file's name, which others may have had.
  const others = rules && !passed.rules ? namesakes(rules.name) : [];
  const other = others.find((own) => own.id !== rules?.id && own.place === "shelf");
  if (other) say({ text: `${opened} Check that it is not meant for ${other.name}.`, stays: true });
  else say({ text: opened });
}

/** The club may have sent a new edition of its rules. */
function replaceRules(old: Thing, kept: Thing, show: Show): void {
  earlier.keep(old);
  show(store.change(old, { text: kept.text, place: "shelf" }));
  store.change(kept, { place: "bin" });
  sayDone(`Lists under ${old.name} now have the new rules.`, old);
}

/** It changes no list. */
export function openRules(rules: Rules, show: Show): void {
  const isNew = !store.all.some((thing) => thing.text === rules.text);
  const kept = keepRules(rules);
  const old = namesakes(rules.name).find((own) => own.name === rules.name && own.id !== kept.id);
  show(kept);
  if (!old) {
    say({ text: `Kept as ${kept.name}.` });
    return;
  }
  const take = (): void => replaceRules(old, kept, show);
  say({
    text: `You have other rules called ${old.name}, so these are kept as ${kept.name}.`,
    stays: true,
    // Lists may be under rules that were here before.
    offer: isNew ? { label: `Replace ${old.name}`, for: kept, take } : undefined,
  });
}

export async function openFile(
  file: File,
  show: Show,
  startImport: (opened: Opened) => void,
): Promise<void> {
  const { name } = file;
  if (/\.zip$/i.test(name)) return restore(file);
  const bytes = await bytesOf(file);
  const { answer, refusal } = await quick.ask("open", { name }, { file: bytes });
  if (refusal) return sayRefusal(`${name} cannot be opened`, refusal);
  if (answer.kind === "other") return startImport({ name, bytes, isWorkbook: answer.is_workbook });
  if (answer.kind === "rules") return openRules({ name, text: answer.text }, show);
  const text = withPlainLines(answer.text);
  return openList({ name: withoutEnding(name), text, rules: null }, show);
}

export async function openLink(show: Show): Promise<void> {
  if (!isLink(location.hash)) return;
  const opened = await fromLink(location.hash);
  if (typeof opened === "string") say({ text: opened, isFault: true });
  else await openList(opened, show);
  // Otherwise a reload would open it again, in front of the player's changes to it.
  history.replaceState(history.state, "", location.href.split("#")[0]);
}
