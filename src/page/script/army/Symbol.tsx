// Map symbols: a cross of belts for infantry, one belt for cavalry, and a shot for guns.

import type { JSX } from "preact";
import type { MapSymbol } from "../engine/types";

const BELT = "M1 19 29 1";
const OTHER_BELT = "M1 1 29 19";
// The lines are thick, so these small circles are filled.
const SHOT =
  "M12.6 10a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0-4.8 0m1.6 0a.8.8 0 1 0 1.6 0a.8.8 0 1 0-1.6 0";

const STROKES: Record<MapSymbol, string> = {
  infantry: BELT + OTHER_BELT,
  // With a chain of skirmishers in front.
  "light-infantry": "M1 19 29 8M1 8 29 19M6 4h2M14 4h2M22 4h2",
  cavalry: BELT,
  artillery: SHOT,
  "horse-artillery": BELT + SHOT,
  general: "M10 17V4l11 3.5-11 3.5",
  special: "M15 4l6 6-6 6-6-6z",
};

export function ArmSymbol({ symbol }: { symbol: MapSymbol }): JSX.Element {
  return (
    <svg class="symbol" viewBox="0 0 30 20" aria-hidden="true">
      <path d={STROKES[symbol]} />
    </svg>
  );
}
