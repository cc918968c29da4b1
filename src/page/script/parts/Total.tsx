import type { JSX } from "preact";
import type { Live } from "../engine/types";

interface Props {
  live: Live | null | undefined;
  otherwise: string;
  /** It leads to whatever the verdict counts. */
  onVerdict?: (() => void) | undefined;
}

/** The total against the limit, and the verdict. */
export function Total({ live, otherwise, onVerdict }: Props): JSX.Element {
  const spent = live?.limit && live.total !== null ? Math.min(1, live.total / live.limit) : 0;
  return (
    <div class={`total is-${live?.tone ?? "faint"}`} role="status" aria-label="Total">
      <span class="points">{live ? live.points : otherwise}</span>{" "}
      {onVerdict ? (
        <button type="button" class={`link verdict ${live?.tone}`} onClick={onVerdict}>
          {live?.verdict}
        </button>
      ) : (
        <strong class={`verdict ${live?.tone}`}>{live?.verdict}</strong>
      )}
      <span class="spent" style={{ width: `${100 * spent}%` }} />
    </div>
  );
}
