// A game's text is JSON. The engine gives it its form, and makes every change to its forces.

import type { KeptGame, KeptSide } from "../engine/types";

const NO_SIDE: KeptSide = { list: "", rows: [], points: null, players: [], drawn: null };

export const NEW_GAME: KeptGame = {
  terms: { scenario: "encounter", ratio: null, tolerance: null },
  whole: true,
  absent: [],
  sides: [NO_SIDE, NO_SIDE],
  before: null,
};

/** Whether it has all that the page itself looks at. The engine checks the rest. */
export function isGame(value: unknown): boolean {
  const { sides, terms, absent } = Object(value);
  const isSide = (side: unknown): boolean =>
    Array.isArray(Object(side).rows) && Array.isArray(Object(side).players);
  const hasSides = Array.isArray(sides) && sides.length === 2 && sides.every(isSide);
  return hasSides && Boolean(terms) && Array.isArray(absent);
}

/** One that is gone has no text. */
export function gameIn({ text }: { text: string }): KeptGame {
  return text ? JSON.parse(text) : NEW_GAME;
}

/** The same game, with other ids for its lists, and each of its own texts changed. */
export async function moved(
  game: KeptGame,
  idOf: (list: string) => string,
  textOf: (text: string) => Promise<string>,
): Promise<KeptGame> {
  const side = async ({ list, drawn, ...rest }: KeptSide): Promise<KeptSide> => ({
    list: idOf(list),
    ...rest,
    drawn: drawn && {
      ...drawn,
      collection: await textOf(drawn.collection),
      stock: await textOf(drawn.stock),
    },
  });
  const { sides, before } = game;
  return {
    ...game,
    sides: [await side(sides[0]), await side(sides[1])],
    before: before && [await textOf(before[0]), await textOf(before[1])],
  };
}
