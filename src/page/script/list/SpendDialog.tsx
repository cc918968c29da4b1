// What a list's spare points could buy.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Act } from "../engine/types";
import { useReply } from "../engine/useReply";
import { forEngine, type Titled, titled } from "../keeping/shelf";
import { Dialog } from "../parts/Dialog";
import { Select } from "../parts/fields";
import { Actions, Remarks } from "../parts/Remarks";
import { perform } from "./acting";

export function SpendDialog({ list, onClose }: { list: Titled; onClose: () => void }): JSX.Element {
  const [from, setFrom] = useState("");
  const others = titled("list").filter((other) => other.id !== list.id);
  const owned = others.find((other) => other.id === from);
  const collection = owned ? forEngine(owned) : null;
  const latest = useReply(quick, "spend", { list: forEngine(list), collection });
  const reply = latest?.isStale ? null : latest;
  const sources = others.map(({ id, title }): [string, string] => [
    id,
    `What is spare in ${title}`,
  ]);

  const take = (act: Act): void => {
    onClose();
    void perform(act, list);
  };
  return (
    <Dialog title="Spend what is left" onClose={onClose}>
      {others.length > 0 && (
        <Select
          label="Choose from"
          value={from}
          options={[["", "Troops like the army's own"], ...sources]}
          onChange={setFrom}
        />
      )}
      {reply?.refusal && <Remarks remarks={reply.refusal.remarks} namesFiles={Boolean(owned)} />}
      {reply?.answer && (
        <>
          <p>{reply.answer.words}</p>
          <Actions actions={reply.answer.actions} onTake={take} />
        </>
      )}
    </Dialog>
  );
}
