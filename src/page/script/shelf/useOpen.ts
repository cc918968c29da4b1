// Which list, game or battle this tab has open. It is remembered through a reload.

import { useLayoutEffect, useState } from "preact/hooks";
import { type Titled, titled, withId } from "../keeping/shelf";
import type { Kind } from "../keeping/thing";

export type Opens = Exclude<Kind, "rules">;

export function remembered(what: string): string | null {
  try {
    return sessionStorage.getItem(`muster.open.${what}`);
  } catch {
    return null;
  }
}

export function remember(what: string, value: string): void {
  try {
    sessionStorage.setItem(`muster.open.${what}`, value);
  } catch {
    // Whatever was changed last will open instead.
  }
}

/** It stays the open one even if another tab deletes it. With `null`, the last changed is opened. */
export function useOpen(kind: Opens): [Titled | undefined, (id: string | null) => void] {
  const [id, setId] = useState(() => remembered(kind));
  const thing = withId(id) ?? titled(kind).sort((one, other) => other.changed - one.changed)[0];
  // Once it is shown it stays, even when another tab changes a different one.
  useLayoutEffect(() => {
    if (thing) setId(thing.id);
    remember(kind, thing?.id ?? "");
  }, [id, thing?.id]);
  return [thing, setId];
}
