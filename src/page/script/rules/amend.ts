import { quick } from "../engine/client";
import type { Amendment, Live } from "../engine/types";
import { newRulesName } from "../keeping/arriving";
import { store } from "../keeping/store";
import type { Thing } from "../keeping/thing";
import { commit } from "../list/acting";
import { say } from "../messages";

const EMPTY_FILE =
  "# House rules for muster: only what differs from the Manx tables.\nformat = 1\n";

export function naming(name: string): Amendment {
  return { kind: "set", path: ["name"], value: name.trim() };
}

/** Changes kept rules, and says `done`. Gives the engine's refusal, if it makes one. */
export async function amend(
  rules: Thing,
  amendment: Amendment,
  done: string,
): Promise<Live | undefined> {
  const { name, text } = rules;
  const reply = await quick.ask("amend", { rules: { name, text }, amendments: [amendment] });
  if (reply.refusal) return reply.refusal;
  commit(rules, { text: reply.answer, said: done, subject: null });
}

/** Keeps new rules, which differ from the Manx tables by one amendment. */
export async function startRules(
  title: string,
  amendment: Amendment,
  onMade: (file: string) => void,
): Promise<Live | undefined> {
  const wanted = `${title.trim().toLowerCase().replace(/\s+/g, "-")}.toml`;
  const rules = { name: wanted, text: EMPTY_FILE };
  const reply = await quick.ask("amend", { rules, amendments: [naming(title), amendment] });
  if (reply.refusal) return reply.refusal;
  const name = newRulesName(wanted);
  store.add({ kind: "rules", name, text: reply.answer, place: "shelf" });
  onMade(name);
  say({
    text: `Kept as ${name}. A list has these prices once you put it under them.`,
    stays: true,
  });
}
