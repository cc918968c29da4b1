// Which rules are shown, which lists are under them, and what can be done with their file.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { anyRulesNamed, newRulesName, unnumbered } from "../keeping/arriving";
import * as earlier from "../keeping/earlier";
import { filesNamed, rulesNamed, type Titled, titlesUnder } from "../keeping/shelf";
import { store } from "../keeping/store";
import type { Thing } from "../keeping/thing";
import { putUnder } from "../list/putUnder";
import { saveRules } from "../list/save";
import { say, sayDone } from "../messages";
import { MANX, RulesPicker } from "../parts/RulesPicker";
import { openRules } from "../shelf/opening";
import { VersionsDialog } from "../shelf/VersionsDialog";
import { NameDialog } from "./AmendDialog";
import { RulesFileButton } from "./RulesFileButton";

interface Props {
  file: string | null;
  list: Titled | undefined;
  onChoose: (file: string | null) => void;
}

function Actions({ rules, onChoose }: { rules: Titled } & Pick<Props, "onChoose">): JSX.Element {
  const [open, setOpen] = useState<"name" | "versions" | null>(null);
  const close = (): void => setOpen(null);
  const duplicate = (): void => {
    const name = newRulesName(rules.name);
    store.add({ kind: "rules", name, text: rules.text, place: "shelf" });
    onChoose(name);
    say({ text: `This is the copy, ${name}.` });
  };
  const remove = (): void => {
    const unpriced = titlesUnder(rules.name);
    store.change(rules, { place: "bin" });
    onChoose(null);
    sayDone(
      `Deleted ${rules.title}.${unpriced && ` Not priced without them: ${unpriced}.`}`,
      rules,
    );
  };
  // These may be a new edition of the club's rules, or a copy in which changes were tried.
  const original = anyRulesNamed(unnumbered(rules.name));
  const replace = (old: Thing): void => {
    earlier.keep(old);
    store.change(old, { text: rules.text, place: "shelf" });
    if (!filesNamed().includes(rules.name)) store.change(rules, { place: "bin" });
    onChoose(old.name);
    sayDone(`Lists under ${old.name} now have the new rules.`, old);
  };
  return (
    <div class="row">
      {original && original.text !== rules.text && (
        <button type="button" onClick={() => replace(original)}>
          Replace {original.name} with these
        </button>
      )}
      <button type="button" onClick={() => saveRules(rules)}>
        Save as a file
      </button>
      <button type="button" onClick={() => setOpen("versions")}>
        Earlier versions
      </button>
      <button type="button" onClick={() => setOpen("name")}>
        Rename
      </button>
      <button type="button" onClick={duplicate}>
        Duplicate
      </button>
      <button type="button" onClick={remove}>
        Delete
      </button>
      {open === "name" && <NameDialog rules={rules} onMade={onChoose} onClose={close} />}
      {open === "versions" && <VersionsDialog thing={rules} onClose={close} />}
    </div>
  );
}

export function RulesCard({ file, list, onChoose }: Props): JSX.Element {
  const rules = rulesNamed(file);
  const isMissing = file !== null && !rules;
  const listsRules = rulesNamed(list?.rulesFile ?? null)?.title ?? list?.rulesFile ?? MANX;
  return (
    <section class="card" aria-label="Which rules">
      <div class="row">
        <RulesPicker file={file} onChange={(own) => onChoose(own === MANX ? null : own)} />
        <RulesFileButton onOpen={(opened) => openRules(opened, (kept) => onChoose(kept.name))} />
      </div>
      {isMissing && <p>{file} is not on this device. Open that file, or look in the bin.</p>}
      {file === null && <p>Tap a number to change it. That starts house rules of your own.</p>}
      {rules && (
        <p>
          Tap a number to change it. <span class="changed">Marked</span> ones differ from the Manx
          tables. Under these rules: {titlesUnder(rules.name) || "none"}.
        </p>
      )}
      {list && list.rulesFile !== file && !isMissing && (
        <div class="row">
          <span>
            {list.title} is under {listsRules}.
          </span>
          <button type="button" class="chief" onClick={() => putUnder(file ?? MANX, list)}>
            Put it under these
          </button>
        </div>
      )}
      {rules && <Actions rules={rules} onChoose={onChoose} />}
    </section>
  );
}
