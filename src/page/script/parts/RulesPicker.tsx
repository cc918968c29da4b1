// The house rules of one list: none, those of any other list, or a file.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Remark, Rules } from "../engine/types";
import { bytesOf } from "../keeping/files";
import { areSameRules } from "../keeping/list";
import { shelf } from "../keeping/shelf";
import { FileButton, Select } from "./fields";
import { Remarks } from "./Remarks";

function knownRules(own: Rules | null): Rules[] {
  const known: Rules[] = [];
  for (const rules of [own, ...shelf.lists.map((list) => list.rules)]) {
    if (rules && !known.some((other) => areSameRules(other, rules))) known.push(rules);
  }
  return known;
}

export function RulesPicker({
  rules,
  onChange,
}: {
  rules: Rules | null;
  onChange: (rules: Rules | null) => void;
}): JSX.Element {
  const [mistakes, setMistakes] = useState<Remark[]>([]);
  // Rules that have just been set aside stay on offer, so that a slip loses nothing.
  const [setAside, setSetAside] = useState<Rules | null>(null);
  const known = knownRules(rules ?? setAside);
  const choose = (chosen: Rules | null): void => {
    setSetAside(rules);
    setMistakes([]);
    onChange(chosen);
  };
  const open = async (file: File): Promise<void> => {
    const reply = await quick.ask("rules", { name: file.name }, { file: await bytesOf(file) });
    if (reply.refusal) setMistakes(reply.refusal.remarks);
    else choose({ name: file.name, text: reply.answer });
  };
  const options = known.map((own, index): [string, string] => [String(index), own.name]);
  return (
    <div>
      <div class="row">
        <Select
          label="Rules"
          value={rules ? "0" : ""}
          options={[["", "Manx"], ...options]}
          onChange={(index) => choose(index === "" ? null : (known[Number(index)] ?? null))}
        />
        <FileButton label="Open house rules" onFile={open} />
      </div>
      <div role="alert">
        <Remarks remarks={mistakes} namesFiles />
      </div>
    </div>
  );
}
