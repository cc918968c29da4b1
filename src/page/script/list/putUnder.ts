import { quick } from "../engine/client";
import { forEngine, readTitles, rulesNamed, type Titled } from "../keeping/shelf";
import { store } from "../keeping/store";
import { say, sayDone, sayRefusal } from "../messages";

/** Changes a list's `Rules:` line to a file's name, or to `Manx`. */
export async function putUnder(file: string, list: Titled): Promise<void> {
  const { answer, refusal } = await quick.ask("under", { list: forEngine(list), rules: file });
  if (refusal) return sayRefusal("Its rules are not changed", refusal);
  if (store.get(list.id)?.text !== list.text)
    return say({ text: "The list has changed meanwhile, so choose its rules again." });
  store.change(list, { text: answer });
  sayDone(`${list.title} is now under ${rulesNamed(file)?.title ?? file}.`, list);
  await readTitles();
}
