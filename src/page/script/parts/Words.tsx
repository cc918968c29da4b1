import type { JSX } from "preact";

/** The engine's words, in which backticks set off the player's own. */
export function Words({ text }: { text: string }): JSX.Element {
  const pieces = text.split(/`([^`]+)`/);
  return (
    <>{pieces.map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece))}</>
  );
}
