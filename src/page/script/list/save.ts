import { quick } from "../engine/client";
import type { Rules } from "../engine/types";
import { saveFile } from "../keeping/files";
import { contentsOf, type TypedList } from "../keeping/list";
import { say, sayRefusal } from "../messages";

/** As text it keeps the player's own words, and can be saved even while it has questions. */
export async function saveList(list: TypedList, ending: string): Promise<void> {
  const file = `${list.name}.${ending}`;
  const reply = await quick.ask("save", {
    list: contentsOf(list),
    file: ending === "txt" ? null : file,
  });
  if (reply.refusal) return sayRefusal("Save it as text, or settle this first", reply.refusal);
  saveFile(file, reply.answer);
  if (list.rules)
    say({ text: `It names the house rules ${list.rules.name}, so keep that file with it.` });
}

export function saveRules(rules: Rules): void {
  saveFile(rules.name, rules.text);
}
