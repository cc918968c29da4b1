// Which list this tab has open. It is remembered through a reload.

import { useLayoutEffect, useState } from "preact/hooks";
import { type Titled, titled, withId } from "../keeping/shelf";

const KEY = "muster.open";

function remembered(): string | null {
  try {
    return sessionStorage.getItem(KEY);
  } catch {
    return null;
  }
}

function remember(id: string): void {
  try {
    sessionStorage.setItem(KEY, id);
  } catch {
    // The list that was changed last will open instead.
  }
}

function lastChanged(): Titled | undefined {
  return titled("list").sort((one, other) => other.changed - one.changed)[0];
}

/** It stays the open one even if another tab deletes it. With `null`, the last changed is opened. */
export function useOpenList(): [Titled | undefined, (id: string | null) => void] {
  const [id, setId] = useState(remembered);
  const list = withId(id) ?? lastChanged();
  // Once a list is shown it stays, even when another tab changes a different one.
  useLayoutEffect(() => {
    if (list) setId(list.id);
    remember(list?.id ?? "");
  }, [id, list?.id]);
  return [list, setId];
}
