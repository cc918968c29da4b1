import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Remark, Rules } from "../engine/types";
import { bytesOf } from "../keeping/files";
import { FileButton } from "../parts/fields";
import { Remarks } from "../parts/Remarks";

/** Opens a file as house rules, whatever its ending, or shows all its mistakes. */
export function RulesFileButton({ onOpen }: { onOpen: (rules: Rules) => void }): JSX.Element {
  const [mistakes, setMistakes] = useState<Remark[]>([]);
  const open = async (file: File): Promise<void> => {
    const { name } = file;
    const { answer, refusal } = await quick.ask("rules", { name }, { file: await bytesOf(file) });
    setMistakes(refusal?.remarks ?? []);
    if (!refusal) onOpen({ name, text: answer });
  };
  return (
    <>
      <FileButton label="Open house rules" onFile={open} />
      <div role="alert" class="own-line">
        <Remarks remarks={mistakes} namesFiles />
      </div>
    </>
  );
}
