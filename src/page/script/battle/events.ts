// Changing a battle. A tap is stored at once, and only then is the engine asked what it comes to.

import { quick } from "../engine/client";
import type { BattleEvent, Roll } from "../engine/types";
import { battleIn } from "../keeping/battle";
import { store } from "../keeping/store";
import { say, sayRefusal } from "../messages";

/** What Undo has taken off, the latest last. It holds only while the battle is as Undo left it. */
let undone: { revision: string; steps: BattleEvent[][] } = { revision: "", steps: [] };

function eventsOf(id: string): BattleEvent[] {
  const thing = store.get(id);
  return thing?.place === "shelf" ? battleIn(thing).events : [];
}

/** Gives the new revision. */
function keep(id: string, events: BattleEvent[]): string {
  const thing = store.get(id);
  if (thing?.place !== "shelf") return "";
  return store.change(thing, { text: JSON.stringify({ ...battleIn(thing), events }) }).revision;
}

export function record(id: string, event: BattleEvent): void {
  say(null);
  keep(id, [...eventsOf(id), event]);
}

export async function roll(id: string, roll: Roll): Promise<void> {
  const thing = store.get(id);
  if (!thing) return;
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const { answer, refusal } = await quick.ask("roll", { battle: battleIn(thing), roll, seed });
  // It was thrown for the battle as it stood, and may be the second of two.
  if (store.get(id)?.revision !== thing.revision) return;
  if (refusal) sayRefusal("Nothing is rolled", refusal);
  else record(id, answer);
}

function stepsUndone(id: string): BattleEvent[][] {
  return store.get(id)?.revision === undone.revision ? undone.steps : [];
}

function offerRedo(id: string, text: string): void {
  const button = { label: "Redo", press: () => redo(id) };
  say(stepsUndone(id).length > 0 ? { text, button } : { text });
}

function redo(id: string): void {
  const steps = stepsUndone(id);
  const last = steps.at(-1);
  if (last) undone = { revision: keep(id, [...eventsOf(id), ...last]), steps: steps.slice(0, -1) };
  offerRedo(id, last ? "Redone." : "Nothing to redo.");
}

/** Leaves so many events, or else all but the last. */
export function undo(id: string, leaving?: number | null): void {
  const events = eventsOf(id);
  const count = leaving ?? events.length - 1;
  const steps = [...stepsUndone(id), events.slice(count)];
  if (count >= 0) undone = { revision: keep(id, events.slice(0, count)), steps };
  offerRedo(id, count >= 0 ? "Undone." : "Nothing to undo.");
}
