// Printing, copying, sharing and saving one list.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import { forEngine, rulesNamed, type Titled } from "../keeping/shelf";
import { say, sayRefusal } from "../messages";
import { SheetDialog } from "../parts/SheetDialog";
import { CopyDialog, copy } from "./CopyDialog";
import { ShareDialog } from "./ShareDialog";
import { saveList, saveRules } from "./save";

const FORMATS = [
  ["txt", "Text"],
  ["csv", "CSV"],
  ["toml", "TOML"],
  ["json", "JSON"],
] as const;

type Open = { dialog: "sheet" | "share" } | { dialog: "copy"; text: string } | null;

export function TakeAway({ list }: { list: Titled }): JSX.Element {
  const [open, setOpen] = useState<Open>(null);
  const close = (): void => setOpen(null);
  const rules = rulesNamed(list.rulesFile);

  const copyForChat = async (): Promise<void> => {
    const reply = await quick.ask("copy", { list: forEngine(list) });
    if (reply.refusal) return sayRefusal("It cannot be copied", reply.refusal);
    const text = reply.answer;
    const without = list.rulesFile ? " Its house rules do not go with it: Share sends both." : "";
    if (await copy(text)) say({ text: `Copied the list.${without}` });
    else setOpen({ dialog: "copy", text });
  };

  return (
    <section class="card" aria-labelledby="take-away">
      <h2 id="take-away">Take it away</h2>
      <div class="row filled">
        <button type="button" onClick={() => setOpen({ dialog: "sheet" })}>
          Print the sheet
        </button>
        <button type="button" onClick={copyForChat}>
          Copy for a chat
        </button>
        <button type="button" onClick={() => setOpen({ dialog: "share" })}>
          Share
        </button>
      </div>
      <p class="caption">Save as</p>
      <div class="row filled">
        {FORMATS.map(([ending, words]) => (
          <button
            key={ending}
            type="button"
            aria-label={`Save as ${words}`}
            onClick={() => saveList(list, ending)}
          >
            {words}
          </button>
        ))}
        {rules && (
          <button type="button" onClick={() => saveRules(rules)}>
            Save the house rules
          </button>
        )}
      </div>
      {open?.dialog === "sheet" && (
        <SheetDialog name={list.title} sides={[[forEngine(list)]]} onClose={close} />
      )}
      {open?.dialog === "share" && <ShareDialog list={list} onClose={close} />}
      {open?.dialog === "copy" && <CopyDialog text={open.text} onClose={close} />}
    </section>
  );
}
