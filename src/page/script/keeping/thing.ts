// One revision of a thing that the player keeps, and its form in the browser's storage.

import { isBattle } from "./battle";
import { isGame } from "./game";
import { withPlainLines } from "./passed";

/** Whatever has been stored or backed up in this format must open in every later release. */
export const FORMAT = 2;
/** A revision's key is this and then its name. */
export const KEY_START = "muster.kept.";

export const KINDS = ["rules", "list", "game", "battle"] as const;
/** What is gone keeps a record with no text, so that no other tab takes it for lost. */
const PLACES = ["shelf", "bin", "gone"] as const;

export type Kind = (typeof KINDS)[number];

export interface Contents {
  kind: Kind;
  /** For house rules, their file's. A list that has none goes by its army's. */
  name: string;
  text: string;
  place: (typeof PLACES)[number];
}

export interface Thing extends Contents {
  id: string;
  revision: string;
  /** The revision that this one was made from, and takes the place of. */
  from: string | null;
  /** In milliseconds since 1970. It is 0 for the example, until the player changes it. */
  changed: number;
}

export function isExample({ changed }: { changed: number }): boolean {
  return changed === 0;
}

/** A game or a battle is long and changes at every tap, so its versions would crowd out those of lists. */
export function hasVersions({ kind }: { kind: Kind }): boolean {
  return kind === "list" || kind === "rules";
}

/** Ids sort in the order that they were made. */
export function newId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now().toString(36)}-${random.toString(36)}`;
}

export function toStored({ id, from, kind, name, text, place, changed }: Thing): string {
  return JSON.stringify({ format: FORMAT, id, from, kind, name, text, place, changed });
}

/** `null` if it is damaged, or from a newer release. */
export function asThing(value: unknown, revision: string): Thing | null {
  const { format, id, from = null, kind, name, text, place, changed } = Object(value);
  const hasTexts = [id, from ?? "", name, text].every((own) => typeof own === "string");
  const isKnown = format === FORMAT && KINDS.includes(kind) && PLACES.includes(place);
  if (!hasTexts || !isKnown || !Number.isFinite(changed)) return null;
  if (kind === "game" && text !== "" && !isGame(parsed(text))) return null;
  if (kind === "battle" && place !== "gone" && !isBattle(parsed(text))) return null;
  const plainText = kind === "list" ? withPlainLines(text) : text;
  return { id, revision, from, kind, name, text: plainText, place, changed };
}

/** `null` unless it is JSON. */
export function parsed(json: string | null | undefined): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return null;
  }
}
