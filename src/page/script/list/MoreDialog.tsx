// What is done to a list less often: passing it on, saving it, and looking back.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Reply } from "../engine/requests";
import { useReply } from "../engine/useReply";
import { forEngine, rulesNamed, type Titled } from "../keeping/shelf";
import { say, sayRefusal } from "../messages";
import { Dialog } from "../parts/Dialog";
import { RulesPicker } from "../parts/RulesPicker";
import { CopyDialog, copy, MOST_IN_A_CHAT } from "./CopyDialog";
import { putUnder } from "./putUnder";
import { saveList, saveRules } from "./save";

interface Props {
  list: Titled;
  onOpen: (dialog: "share" | "spend" | "compare" | "versions") => void;
  onClose: () => void;
}

function sayCopied(text: string, list: Titled): void {
  const isLong = text.length > MOST_IN_A_CHAT;
  const sentences = [
    "Copied the list.",
    isLong && `It has ${text.length} characters, and a chat may cut it short: its file is safer.`,
    list.rulesFile && "Its house rules do not go with it: Share sends both.",
  ];
  say({ text: sentences.filter(Boolean).join(" "), stays: isLong });
}

export function MoreDialog({ list, onOpen, onClose }: Props): JSX.Element {
  const [toCopy, setToCopy] = useState<string | null>(null);
  const rules = rulesNamed(list.rulesFile);
  const forChat = useReply(quick, "copy", { list: forEngine(list) });

  const copyForChat = async ({ answer, refusal }: Reply<string>): Promise<void> => {
    if (refusal) sayRefusal("It cannot be copied", refusal);
    else if (await copy(answer)) sayCopied(answer, list);
    else return setToCopy(answer);
    onClose();
  };
  // What it has to say would be hidden behind the dialog.
  const closeAnd = (work: () => unknown) => (): void => {
    onClose();
    work();
  };
  const button = (label: string, press: () => void): JSX.Element => (
    <button type="button" onClick={press}>
      {label}
    </button>
  );
  const saveAs = (words: string, ending: string): JSX.Element =>
    button(
      `Save as ${words}`,
      closeAnd(() => saveList(list, ending)),
    );

  if (toCopy !== null) return <CopyDialog text={toCopy} onClose={onClose} />;
  return (
    <Dialog title={list.title} onClose={onClose}>
      <div class="menu">
        {button("Share", () => onOpen("share"))}
        <button
          type="button"
          disabled={!forChat || forChat.isStale}
          onClick={() => forChat && copyForChat(forChat)}
        >
          Copy for a chat
        </button>
        {saveAs("text", "txt")}
        {saveAs("a spreadsheet", "csv")}
        {button("Spend what is left", () => onOpen("spend"))}
        {button("Compare with another list", () => onOpen("compare"))}
        {button("Earlier versions", () => onOpen("versions"))}
        {rules &&
          button(
            "Save the house rules",
            closeAnd(() => saveRules(rules)),
          )}
      </div>
      <RulesPicker
        file={list.rulesFile}
        onChange={(file) => closeAnd(() => putUnder(file, list))()}
      />
      <details>
        <summary>For programs</summary>
        <div class="menu">
          {saveAs("TOML", "toml")}
          {saveAs("JSON", "json")}
        </div>
      </details>
    </Dialog>
  );
}
