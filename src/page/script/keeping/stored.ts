// One list in the browser's storage. Each has a key of its own, so that tabs share as little as
// they can: `muster.list.ID` holds `{ format, name, text, rules, changed, deleted }`.

import { asTypedList, contentsOf, FORMAT, type TypedList } from "./list";

const KEY_START = "muster.list.";

export interface Kept extends TypedList {
  id: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** It is in the bin, from which it can be put back. */
  deleted: boolean;
}

export function keyOf(id: string): string {
  return KEY_START + id;
}

export function idOf(key: string | null): string | null {
  return key?.startsWith(KEY_START) ? key.slice(KEY_START.length) : null;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

export function toStored(list: Kept): string {
  const { changed, deleted } = list;
  return JSON.stringify({ format: FORMAT, ...contentsOf(list), changed, deleted });
}

/** `null` if it is damaged, or from a newer release. */
export function fromStored(id: string, stored: string): Kept | null {
  try {
    const value = JSON.parse(stored);
    const typedList = value.format === FORMAT ? asTypedList(value) : null;
    return (
      typedList && {
        ...typedList,
        id,
        changed: Number(value.changed) || 0,
        deleted: value.deleted === true,
      }
    );
  } catch {
    return null;
  }
}
