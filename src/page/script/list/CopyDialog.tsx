import type { JSX } from "preact";
import { Dialog } from "../parts/Dialog";

/** A message in some chat programs holds no more characters. */
export const MOST_IN_A_CHAT = 2000;

/**
 * False where the browser forbids it, as it does on a site without https. Safari allows it only in
 * the tap itself, so the text must be ready beforehand.
 */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** One tap selects all of it. */
export function TextToCopy(props: { label: string; rows: number; text: string }): JSX.Element {
  return (
    <textarea
      aria-label={props.label}
      readOnly
      rows={props.rows}
      value={props.text}
      onFocus={(event) => event.currentTarget.select()}
    />
  );
}

/** For the player to copy by hand. */
export function CopyDialog({ text, onClose }: { text: string; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Copy the list" onClose={onClose}>
      <p>This browser does not let a page copy, so select the text and copy it yourself.</p>
      <TextToCopy label="The list to copy" rows={10} text={text} />
    </Dialog>
  );
}
