// A game as it is worked out: two collections, then the forces from them, then their commands.

import { useState } from "preact/hooks";
import { slow } from "../engine/client";
import type { Pair, Reply } from "../engine/requests";
import type { Choosing, List, Made, Outcome, Terms } from "../engine/types";

export type SideIndex = 0 | 1;

type TypedList = List & { text: string };

type Start = (signal: AbortSignal) => Promise<Reply<Outcome>>;

interface Progress {
  /** The collections and terms that it was worked out for. With any others it is void. */
  key: string;
  /** `null` where the whole collection is the force. */
  forces: Pair<TypedList | null>;
  commands: Pair<TypedList[] | null>;
  /** The last job's report. */
  report: { title: string; reply: Reply<Outcome>; compares: boolean } | null;
}

export interface Game extends Omit<Progress, "key"> {
  /** Each side as it now stands. */
  sides: Pair<List>;
  isBusy: boolean;
  balance: (terms: Terms, choosing: Choosing) => void;
  fit: (side: SideIndex, choosing: Choosing) => void;
  split: (side: SideIndex, players: number) => void;
  stop: () => void;
}

export const SIDE_NAMES: Pair<string> = ["attacker", "defender"];

function replaced<T>(pair: Pair<T>, side: SideIndex, value: T): Pair<T> {
  return side === 0 ? [value, pair[1]] : [pair[0], value];
}

export function useGame(collections: Pair<List>, terms: Terms | null): Game {
  const key = JSON.stringify([collections, terms]);
  const fresh: Progress = { key, forces: [null, null], commands: [null, null], report: null };
  const [stored, setProgress] = useState(fresh);
  const [running, setRunning] = useState<AbortController | null>(null);
  const progress = stored.key === key ? stored : fresh;
  const sides: Pair<List> = [
    progress.forces[0] ?? collections[0],
    progress.forces[1] ?? collections[1],
  ];

  const listOf = (side: SideIndex, made: Made): TypedList => ({
    name: made.name,
    text: made.text,
    folder: collections[side].folder,
  });
  const force = (side: SideIndex, made: Made | undefined): TypedList | null =>
    made ? listOf(side, made) : null;

  const run = async (
    title: string,
    job: Start,
    change: (lists: Made[]) => Partial<Progress>,
    compares = false,
  ): Promise<void> => {
    const controller = new AbortController();
    setRunning(controller);
    const reply = await job(controller.signal);
    setRunning(null);
    const changed = reply.answer ? change(reply.answer.lists) : {};
    setProgress({
      ...progress,
      ...changed,
      report: { title, reply, compares: compares && !reply.refusal },
    });
  };

  return {
    ...progress,
    sides,
    isBusy: running !== null,
    balance(agreed, choosing): void {
      const job: Start = (signal) =>
        slow.ask("balance", { sides: collections, terms: agreed, choosing }, { signal });
      const change = (lists: Made[]): Partial<Progress> => ({
        forces: [force(0, lists[0]), force(1, lists[1])],
        commands: [null, null],
      });
      void run("The biggest fair game", job, change, true);
    },
    fit(side, choosing): void {
      const job: Start = (signal) =>
        slow.ask("fit", { list: collections[side], choosing }, { signal });
      void run(`The ${SIDE_NAMES[side]}'s force`, job, (lists) => ({
        forces: replaced(progress.forces, side, force(side, lists[0])),
        commands: replaced(progress.commands, side, null),
      }));
    },
    split(side, players): void {
      const job: Start = (signal) => slow.ask("split", { list: sides[side], players }, { signal });
      void run(`The ${SIDE_NAMES[side]}'s commands`, job, (lists) => ({
        commands: replaced(
          progress.commands,
          side,
          lists.map((made) => listOf(side, made)),
        ),
      }));
    },
    stop(): void {
      if (running) slow.stop(running);
      setRunning(null);
    },
  };
}
