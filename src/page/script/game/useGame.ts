// A game that is kept, what the engine makes of it, and the two ways to change it.

import { useLayoutEffect, useState } from "preact/hooks";
import { quick, slow } from "../engine/client";
import type { GameStep, KeptGame, KeptSide, List, OpenGame, Side } from "../engine/types";
import { type Latest, useReply } from "../engine/useReply";
import { gameIn, NEW_GAME } from "../keeping/game";
import { folder, forEngine, withId } from "../keeping/shelf";
import { store } from "../keeping/store";
import type { Thing } from "../keeping/thing";
import { commit } from "../list/acting";
import { keepHistoryOf } from "../list/history";
import { sayRefusal } from "../messages";

export const SIDES = [
  { side: "attacker", index: 0, title: "Attacker" },
  { side: "defender", index: 1, title: "Defender" },
] as const satisfies { side: Side; index: number; title: string }[];

export type Which = (typeof SIDES)[number];

export interface Game {
  kept: KeptGame;
  /** It lags behind while the engine works. */
  shown: Latest<"game"> | null;
  isBusy: boolean;
  /** What is shown has every step that has been taken, so it is fit to be copied. */
  isSettled: boolean;
  /** For the terms and the like, which are the page's to set. */
  change: (changed: Partial<KeptGame>) => void;
  /** `seen` is the game whose rows the step speaks of, if it speaks of any. */
  take: (step: GameStep, seen?: KeptGame) => Promise<void>;
  stop: () => void;
}

export function listOf({ list, rows }: KeptSide): List | null {
  const kept = withId(list);
  return kept?.place === "shelf" ? { ...forEngine(kept), rows } : null;
}

function opened(game: KeptGame): OpenGame {
  return { game, lists: [listOf(game.sides[0]), listOf(game.sides[1])], folder: folder() };
}

export function startGame(game: KeptGame = NEW_GAME): Thing {
  return store.add({ kind: "game", name: "", text: JSON.stringify(game), place: "shelf" });
}

/** With no `thing`, the first change starts one. Nothing is worked out unless it `isShown`. */
export function useGame(
  thing: Thing | undefined,
  isShown: boolean,
  onStart: (thing: Thing) => void,
): Game {
  const kept = thing ? gameIn(thing) : NEW_GAME;
  const [running, setRunning] = useState<AbortController | null>(null);
  const [stepsWaiting, setStepsWaiting] = useState(0);
  const shown = useReply(quick, "game", isShown ? { open: opened(kept) } : null);
  useLayoutEffect(() => thing && keepHistoryOf(thing), [thing?.id]);
  return {
    kept,
    shown,
    isBusy: running !== null,
    isSettled: running === null && stepsWaiting === 0 && shown?.isStale === false,
    change(changed): void {
      const game = { ...kept, ...changed };
      if (thing) store.change(thing, { text: JSON.stringify(game) });
      else onStart(startGame(game));
    },
    async take(step, seen = kept): Promise<void> {
      if (!thing) return;
      const isLong = ["balance", "amend", "fit"].includes(step.kind);
      const controller = new AbortController();
      if (isLong) setRunning(controller);
      else setStepsWaiting((steps) => steps + 1);
      const given = { open: opened(seen), step };
      const engine = isLong ? slow : quick;
      const { answer, refusal } = await engine.ask("arrange", given, { signal: controller.signal });
      if (isLong) setRunning(null);
      else setStepsWaiting((steps) => steps - 1);
      if (refusal) return sayRefusal("Nothing is changed", refusal);
      const done = { text: JSON.stringify(answer.game), said: answer.said, subject: null };
      commit({ id: thing.id, text: JSON.stringify(seen) }, done);
    },
    stop(): void {
      if (running) slow.stop(running);
      setRunning(null);
    },
  };
}
