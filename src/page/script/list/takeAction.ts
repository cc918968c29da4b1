import type { Editor } from "../editor/editor";
import { quick } from "../engine/client";
import type { Reply } from "../engine/requests";
import type { Action, List, Rewrite } from "../engine/types";
import { store } from "../keeping/store";
import { sayDone, sayRefusal } from "../messages";

async function editsFor(action: Action, list: List): Promise<Reply<Rewrite[]>> {
  if (action.kind === "choice") return { answer: action.edits };
  return quick.ask("repair", { list, finding: action.finding, fix: action.fix });
}

/** Writes a choice or a repair into the editor. `list` is the list that it was offered for. */
export async function takeAction(action: Action, list: List, editor: Editor): Promise<void> {
  const reply = await editsFor(action, list);
  if (reply.refusal) return sayRefusal("Nothing is changed", reply.refusal);
  const before = store.get(editor.id);
  // Its line numbers are of no use in any other text.
  if (!before || !editor.holds(list.text)) return;
  const edits = reply.answer;
  editor.replaceLines(edits);
  const changed = edits.length === 1 ? `line ${edits[0]?.line}` : `${edits.length} lines`;
  sayDone(`Changed ${changed}.`, before);
}
