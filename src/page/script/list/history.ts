// Undo and redo. Every change to a list or a game is a step, whether it was typed, tapped, or made in
// another tab. The steps go with a reload.

import { store } from "../keeping/store";
import type { Thing } from "../keeping/thing";
import { say } from "../messages";

const MOST_STEPS = 1000;
/** Letters that are typed closer together than this are one step. */
const MS_BETWEEN_STEPS = 500;

interface History {
  text: string;
  past: string[];
  future: string[];
  /** When the last change was typed. It is 0 if it was not. */
  typedAt: number;
}

/** By id, for each list that this tab has had open. */
const histories = new Map<string, History>();

export function keepHistoryOf({ id, text }: Thing): void {
  if (!histories.has(id)) histories.set(id, { text, past: [], future: [], typedAt: 0 });
}

function step(history: History, text: string, typedAt: number): void {
  const continuesTyping = typedAt > 0 && typedAt - history.typedAt < MS_BETWEEN_STEPS;
  if (!continuesTyping) history.past = [...history.past.slice(1 - MOST_STEPS), history.text];
  Object.assign(history, { text, future: [], typedAt });
}

store.listen(() => {
  for (const [id, history] of histories) {
    const text = store.get(id)?.text ?? history.text;
    if (text !== history.text) step(history, text, 0);
  }
});

/** Stores what has been typed into the list that the player has `seen`. */
export function storeTyped(seen: Thing, text: string): void {
  const history = histories.get(seen.id);
  const isLetter = Math.abs(text.length - seen.text.length) <= 1;
  if (history) step(history, text, isLetter ? Date.now() : 0);
  store.change(seen, { text });
}

function canRedo(id: string): boolean {
  return Boolean(histories.get(id)?.future.length);
}

/** False if there is no step to take. */
export function travel(id: string, way: "undo" | "redo"): boolean {
  const history = histories.get(id);
  const list = store.get(id);
  if (!history || !list) return false;
  const { past, future } = history;
  const [from, to] = way === "undo" ? [past, future] : [future, past];
  const text = from.pop();
  if (text === undefined) return false;
  to.push(history.text);
  Object.assign(history, { text, typedAt: 0 });
  store.change(list, { text });
  return true;
}

function offerRedo(id: string, text: string): void {
  const press = (): void => offerRedo(id, travel(id, "redo") ? "Redone." : "Nothing to redo.");
  say(canRedo(id) ? { text, button: { label: "Redo", press } } : { text });
}

/** Undoes a step, and says so. False if there is none. */
export function stepBack(id: string): boolean {
  const isUndone = travel(id, "undo");
  if (isUndone) offerRedo(id, "Undone.");
  return isUndone;
}
