// A list's tables.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Live } from "../engine/types";
import { Blocks } from "../parts/Blocks";

export function Breakdown({ live }: { live: Live }): JSX.Element | false {
  // A keystroke redraws the view twice before there is anything new to show here.
  return useMemo(
    () =>
      live.tables.length > 0 && (
        <div class="card breakdown">
          <Blocks blocks={live.tables} />
          <p class="faint">Rules: {live.rules}. Press a price to see its working.</p>
        </div>
      ),
    [live],
  );
}
