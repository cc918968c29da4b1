// Leading the player's eye to a part of the army.

import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Live } from "../engine/types";

const MS_LIT = 1500;

/** Goes to the first thing that matches. False if there is none. */
export function leadTo(army: HTMLElement | null, selector: string): boolean {
  const target = army?.querySelector(selector);
  if (!target) return false;
  const isCard = target.matches(".doubt, .remark");
  target.scrollIntoView({ block: isCard ? "start" : "nearest" });
  // A fade would paint the whole army again in every frame.
  target.toggleAttribute("data-lit", true);
  setTimeout(() => target.removeAttribute("data-lit"), MS_LIT);
  return true;
}

/** Gives a function that does so once the army is up to date, for the first selector that matches. */
export function useLead(
  army: RefObject<HTMLElement | null>,
  upToDate: Live | undefined,
): (...selectors: string[]) => void {
  const [selectors, setSelectors] = useState<string[] | null>(null);
  useEffect(() => {
    if (!selectors || !upToDate) return;
    selectors.some((selector) => leadTo(army.current, selector));
    setSelectors(null);
  }, [selectors, upToDate]);
  return (...wanted) => setSelectors(wanted);
}
