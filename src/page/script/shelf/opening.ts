// The ways in which a list or house rules arrive: as a file, or in a link.

import { quick } from "../engine/client";
import type { Rules } from "../engine/types";
import { anyRulesNamed, keepList, keepRules, namesakes } from "../keeping/arriving";
import { bytesOf, withoutEnding } from "../keeping/files";
import { fromLink, isLink } from "../keeping/link";
import { type Passed, withPlainLines } from "../keeping/passed";
import { restore } from "../keeping/restore";
import * as shelf from "../keeping/shelf";
import type { Thing } from "../keeping/thing";
import { putUnder } from "../list/putUnder";
import { say, sayRefusal } from "../messages";

type Show = (thing: Thing) => void;

/** A spreadsheet, or a list in TOML or JSON. */
export interface Opened {
  name: string;
  bytes: Uint8Array;
  isWorkbook: boolean;
}

/** The list came with rules that are not the player's own of that name. */
function sayRenamed(opened: string, list: shelf.Titled, file: string): void {
  const text = `${opened} Those came with it, and differ from your ${file}.`;
  const button = { label: `Use my ${file}`, press: () => putUnder(file, list) };
  say(shelf.rulesNamed(file) ? { text, stays: true, button } : { text: opened, stays: true });
}

export async function openList(passed: Passed, show: Show): Promise<void> {
  const kept = await keepList(passed);
  show(kept);
  await shelf.readTitles();
  const list = shelf.withId(kept.id);
  const rules = shelf.rulesNamed(list?.rulesFile ?? null);
  const opened = `Opened as ${list?.title}${rules ? `, under ${rules.title}` : ""}.`;
  if (!list || !rules || rules.name === passed.rules?.name) return say({ text: opened });
  if (passed.rules) return sayRenamed(opened, list, passed.rules.name);
  // A list that came without its rules gives only their file's name, which others may have too.
  const other = namesakes(rules.name, shelf.titled("rules")).find((own) => own.id !== rules.id);
  const check = other
    ? `Check that it is not meant for ${other.name}.`
    : "That is your own copy of those rules.";
  say({ text: `${opened} ${check}`, stays: true });
}

/** It changes no list, but may price those that were waiting for it. */
export function openRules(rules: Rules, show: Show): void {
  const waiting = !shelf.rulesNamed(rules.name) && shelf.titlesUnder(rules.name);
  const kept = keepRules(rules);
  show(kept);
  if (kept.name !== rules.name && anyRulesNamed(rules.name)) {
    const text = `You have other rules called ${rules.name}, so these are kept as ${kept.name}.`;
    say({ text, stays: true });
  } else if (kept.name === rules.name && waiting) {
    say({ text: `Kept as ${kept.name}. Now priced under them: ${waiting}.`, stays: true });
  } else {
    say({ text: `Kept as ${kept.name}.` });
  }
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
  const link = location.hash;
  if (!isLink(link)) return;
  // A reload would open it again, and so would closing a dialog that was opened meanwhile.
  history.replaceState(history.state, "", location.href.split("#")[0]);
  const opened = await fromLink(link);
  if (typeof opened === "string") say({ text: opened, isFault: true });
  else await openList(opened, show);
}
