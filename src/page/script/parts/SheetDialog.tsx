// The printed sheet, to look over and then print or save.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { List } from "../engine/types";
import { useReply } from "../engine/useReply";
import { saveFile } from "../keeping/files";
import { Dialog } from "./Dialog";
import { Tick } from "./fields";
import { Remarks } from "./Remarks";

interface Props {
  name: string;
  /** The lists of each side are judged together. */
  sides: List[][];
  onClose: () => void;
}

export function SheetDialog({ name, sides, onClose }: Props): JSX.Element {
  const [hidesPoints, setHidesPoints] = useState(false);
  const frame = useRef<HTMLIFrameElement>(null);
  const reply = useReply(quick, "sheet", { sides, hide_points: hidesPoints });
  const sheet = reply?.isStale ? undefined : reply?.answer;
  // A name such as "French 1500" would give away the hidden points.
  const file = `${hidesPoints ? "order of battle" : name}.html`;
  return (
    <Dialog title="The sheet" isWide onClose={onClose}>
      <div class="row">
        <button
          type="button"
          class="chief"
          disabled={!sheet}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          Print
        </button>
        <button type="button" disabled={!sheet} onClick={() => saveFile(file, sheet ?? "")}>
          Save as a file
        </button>
        <Tick label="Hide the points" value={hidesPoints} onChange={setHidesPoints} />
      </div>
      {reply?.refusal && (
        <Remarks remarks={reply.refusal.remarks} namesFiles={sides.flat().length > 1} />
      )}
      {reply?.answer && (
        <iframe
          // A new sheet in the same frame would be a step for Back to take.
          key={reply.answer}
          ref={frame}
          title="The sheet"
          sandbox="allow-modals allow-same-origin"
          srcdoc={reply.answer}
        />
      )}
    </Dialog>
  );
}
