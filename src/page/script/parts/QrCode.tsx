import type { JSX } from "preact";
import { encode } from "uqr";

/** A code can hold more, but its squares are then too small for one phone to read from another. */
export const MOST_IN_A_CODE = 1700;

export function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="code" role="img" aria-label="The link as a QR code" viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join("")} />
    </svg>
  );
}
