// All that can be done to one unit, general or formation, or with the survivors.

import type { JSX } from "preact";
import { quick } from "../engine/client";
import type { Does, KeptBattle, Target } from "../engine/types";
import { useReply } from "../engine/useReply";
import { Dialog } from "../parts/Dialog";
import { Remarks } from "../parts/Remarks";
import { Sections } from "./Sections";

interface Props {
  battle: KeptBattle;
  target: Target;
  onTap: (does: Does) => void;
  onClose: () => void;
}

export function PanelDialog({ battle, target, onTap, onClose }: Props): JSX.Element | null {
  const reply = useReply(quick, "panel", { battle, target });
  if (!reply) return null;
  // A button that is out of date could make a list of the survivors as they were.
  const tap = (does: Does): void => void (reply.isStale || onTap(does));
  return (
    <Dialog title={reply.answer?.title ?? "It cannot be shown"} isAtFoot onClose={onClose}>
      {reply.refusal && <Remarks remarks={reply.refusal.remarks} />}
      <div aria-busy={reply.isStale}>
        <Sections sections={reply.answer?.sections ?? []} onTap={tap} />
      </div>
    </Dialog>
  );
}
