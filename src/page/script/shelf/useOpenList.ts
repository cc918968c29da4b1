// Which list this tab has open. It is remembered through a reload.

import { useLayoutEffect, useState } from "preact/hooks";
import { FIRST_LIST } from "../examples";
import { shelf } from "../keeping/shelf";
import type { Kept } from "../keeping/stored";

const KEY = "muster.open";

function remembered(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function remember(id: string | undefined): void {
  try {
    if (id) sessionStorage.setItem(KEY, id);
  } catch {
    // The list that was changed last will open instead.
  }
}

function lastChanged(): Kept | undefined {
  return shelf.lists.sort((one, other) => other.changed - one.changed)[0];
}

/** There is none only if every list has been deleted. Whatever uses it is redrawn with the shelf. */
export function useOpenList(): [Kept | undefined, (id: string) => void] {
  const [id, setId] = useState(() => {
    const isFirstVisit = shelf.lists.length + shelf.bin.length === 0;
    return isFirstVisit ? shelf.add(FIRST_LIST).id : remembered();
  });
  const [, setChanges] = useState(0);
  useLayoutEffect(() => shelf.listen(() => setChanges((changes) => changes + 1)), []);
  const list = shelf.lists.find((own) => own.id === id) ?? lastChanged();
  // Once a list is shown it stays, even when another tab changes a different one.
  useLayoutEffect(() => {
    if (list) setId(list.id);
    remember(list?.id);
  }, [list?.id]);
  return [list, setId];
}
