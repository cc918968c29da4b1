import { quick } from "../engine/client";
import type { Rules } from "../engine/types";
import { freeFileName, saveFile } from "../keeping/files";
import { folder, forEngine, readTitles, type Titled, withId } from "../keeping/shelf";
import { say, sayRefusal } from "../messages";

/** The command line takes this file for the rules of every list beside it. */
const RULES_BESIDE = "house-rules.toml";

/** A list that is kept, or one that a game has made. */
export type Saved = Pick<Titled, "title" | "text" | "rulesFile"> & { id?: string };

/** As text it keeps the player's own words, and can be saved even while it has questions. */
export async function saveList(shown: Saved, ending: string): Promise<void> {
  await readTitles();
  const list = withId(shown.id) ?? shown;
  const rulesFiles = [RULES_BESIDE, ...folder().map((rules) => rules.name)];
  const file = freeFileName(`${list.title}.${ending}`, rulesFiles);
  const reply = await quick.ask("save", {
    list: forEngine(list),
    file: ending === "txt" ? null : file,
  });
  if (reply.refusal) return sayRefusal("Save it as text, or settle this first", reply.refusal);
  saveFile(file, reply.answer);
  if (list.rulesFile)
    say({ text: `It names the house rules ${list.rulesFile}, so keep that file with it.` });
}

export function saveRules(rules: Rules): void {
  saveFile(rules.name, rules.text);
}
