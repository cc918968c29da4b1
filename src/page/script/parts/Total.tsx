import type { JSX } from "preact";
import type { Live } from "../engine/types";

/** The total against the limit, and the verdict. */
export function Total({
  live,
  otherwise,
}: {
  live: Live | null | undefined;
  otherwise: string;
}): JSX.Element {
  const spent = live?.limit && live.total !== null ? Math.min(1, live.total / live.limit) : 0;
  return (
    <div class={`total is-${live?.tone ?? "faint"}`} role="status" aria-label="Total">
      <span class="points">{live ? live.points : otherwise}</span>{" "}
      {live && <strong class={live.tone}>{live.verdict}</strong>}
      <span class="spent" style={{ width: `${100 * spent}%` }} />
    </div>
  );
}
