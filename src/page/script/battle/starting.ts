// Starting a battle, or going back to one.

import { quick } from "../engine/client";
import { givenName } from "../keeping/arriving";
import { battleIn } from "../keeping/battle";
import { forEngine, titled } from "../keeping/shelf";
import { store } from "../keeping/store";
import type { Thing } from "../keeping/thing";
import { say, sayRefusal } from "../messages";

export interface Playable {
  title: string;
  text: string;
}

/** A player who taps Play again may only have lost his place, so he is taken back to it. */
export async function play(list: Playable, show: (thing: Thing) => void): Promise<void> {
  const { answer, refusal } = await quick.ask("play", { list: forEngine(list) });
  if (refusal) return sayRefusal("It cannot be played yet", refusal);
  const name = givenName(list.title);
  const text = JSON.stringify(answer);
  const start = (): void => {
    const unfought = titled("battle").find((own) => own.text === text);
    show(unfought ?? store.add({ kind: "battle", name, text, place: "shelf" }));
  };
  const isSameList = (own: Thing): boolean =>
    JSON.stringify({ ...battleIn(own), events: [] }) === text;
  const isWithIt = (own: Thing): boolean => isSameList(own) || (name !== "" && own.name === name);
  const battles = titled("battle").filter(isWithIt);
  const [latest] = battles.sort((one, other) => other.changed - one.changed);
  if (!latest || battleIn(latest).events.length === 0) return start();
  show(latest);
  const changed = isSameList(latest) ? "" : ", before the list was changed";
  const button = { label: "Start afresh", press: start };
  say({ text: `This is the battle that you began earlier${changed}.`, stays: true, button });
}
