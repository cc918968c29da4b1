// The printed sheet, to look over and then print or save.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { List, Shown } from "../engine/types";
import { useReply } from "../engine/useReply";
import { saveFile } from "../keeping/files";
import { Dialog } from "./Dialog";
import { Select, Tick } from "./fields";
import { Remarks } from "./Remarks";
import { usePrinted } from "./usePrinted";

interface Props {
  name: string;
  /** One list, or a game's two sides. */
  lists: List[];
  isByPlayer?: boolean;
  warnings?: string[];
  onClose: () => void;
}

const COPIES: [Shown, string][] = [
  ["everything", "Everything"],
  ["no-points", "All but the points"],
  ["as-seen", "Only what the opponent can see"],
];

export function SheetDialog({
  name,
  lists,
  isByPlayer = false,
  warnings,
  onClose,
}: Props): JSX.Element {
  const [shown, setShown] = useState<Shown>("everything");
  const [hasReference, setHasReference] = useState(false);
  const reply = useReply(quick, "sheet", {
    lists,
    shown,
    by_player: isByPlayer,
    has_reference: hasReference,
  });
  const sheet = reply?.isStale ? undefined : reply?.answer;
  usePrinted(sheet);
  // A name such as "French 1500" would give away the hidden points.
  const file = `${shown === "everything" ? name : "order of battle"}.html`;
  return (
    <Dialog title="The sheet" isWide onClose={onClose}>
      <div class="row">
        <button type="button" class="chief" disabled={!sheet} onClick={() => print()}>
          Print
        </button>
        <button type="button" disabled={!sheet} onClick={() => saveFile(file, sheet ?? "")}>
          Save as a file
        </button>
        <Select label="Show" value={shown} options={COPIES} onChange={setShown} />
        {shown !== "as-seen" && (
          <Tick
            label="With a page of the Manx procedures"
            value={hasReference}
            onChange={setHasReference}
          />
        )}
      </div>
      {warnings?.map((words) => (
        <p key={words} class="warning">
          {words}
        </p>
      ))}
      {reply?.refusal && <Remarks remarks={reply.refusal.remarks} namesFiles={lists.length > 1} />}
      {reply?.answer && (
        <iframe
          // A new sheet in the same frame would be a step for Back to take.
          key={reply.answer}
          title="The sheet"
          sandbox="allow-same-origin"
          srcdoc={reply.answer}
        />
      )}
    </Dialog>
  );
}
