import { useEffect, useRef } from "preact/hooks";
import { shelf } from "../keeping/shelf";
import type { Kept } from "../keeping/stored";

const UNNAMED = /^Untitled( \(\d+\))?$/;

/** Calls a list by its army's name, unless the player has given it another. */
export function useArmyName(list: Kept, army: string | null | undefined): void {
  // While a title is being typed, the name follows it.
  const lastGiven = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (!army || !(UNNAMED.test(list.name) || list.name === lastGiven.current)) return;
    shelf.change(list.id, { name: army });
    lastGiven.current = shelf.lists.find((own) => own.id === list.id)?.name;
  }, [army]);
}
