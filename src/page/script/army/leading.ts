// Leading the player's eye to a part of the army.

import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Live } from "../engine/types";

const FLASH: Keyframe[] = [{ backgroundColor: "var(--flash)" }, {}];
const MS_OF_FLASH = 1500;

/** Goes to the first thing that matches. False if there is none. */
export function leadTo(army: HTMLElement | null, selector: string): boolean {
  const target = army?.querySelector(selector);
  if (!target) return false;
  const isCard = target.matches(".doubt, .remark");
  target.scrollIntoView({ block: isCard ? "start" : "nearest" });
  target.animate(FLASH, MS_OF_FLASH);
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
