// Starting a battle, and making a list of what it leaves.

import { quick } from "../engine/client";
import type { KeptBattle } from "../engine/types";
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

/** Its latest battle that is still on the shelf. */
function begunWith({ list, rules }: KeptBattle, hasEvents: boolean): Thing | undefined {
  const isIt = (thing: Thing): boolean => {
    const own = battleIn(thing);
    const isSame = own.list === list && own.rules?.text === rules?.text;
    return isSame && own.events.length > 0 === hasEvents;
  };
  const battles = titled("battle").sort((one, other) => other.changed - one.changed);
  return battles.find(isIt);
}

/** Any that has been fought is left as it is. */
export function startAfresh(name: string, battle: KeptBattle): Thing {
  const text = JSON.stringify({ ...battle, events: [] });
  return begunWith(battle, false) ?? store.add({ kind: "battle", name, text, place: "shelf" });
}

/** A player who taps Play again has most likely lost his place, so he is taken back to it. */
export async function play(list: Playable, show: (thing: Thing) => void): Promise<void> {
  const { answer, refusal } = await quick.ask("play", { list: forEngine(list) });
  if (refusal) return sayRefusal("It cannot be played yet", refusal);
  const start = (): void => show(startAfresh(givenName(list.title), answer));
  const begun = begunWith(answer, true);
  if (!begun) return start();
  show(begun);
  say({
    text: "You have begun this battle already.",
    button: { label: "Start afresh", press: start },
  });
}
