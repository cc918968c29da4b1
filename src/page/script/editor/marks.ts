// The engine's remarks as marks on their lines, each with its choices or repairs.

import type { Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Act, Mark, Remark } from "../engine/types";

const SEVERITIES: Record<Remark["kind"], Diagnostic["severity"]> = {
  error: "error",
  question: "warning",
  guess: "warning",
  warning: "warning",
  waived: "hint",
  note: "hint",
};

function range(mark: Mark, doc: Text): { from: number; to: number } {
  const line = doc.line(mark.line);
  if (!mark.characters) return { from: line.to - line.text.trimStart().length, to: line.to };
  // The engine counts code points. The editor counts UTF-16 units, of which an emoji has two.
  const offset = (count: number): number =>
    line.from + [...line.text].slice(0, count).join("").length;
  return { from: offset(mark.characters.start), to: offset(mark.characters.end) };
}

/** A guess only quotes its line, which the mark is on already. */
function wordsFor(remark: Remark): string {
  return remark.kind === "guess" ? `A guess: ${remark.help}` : remark.message;
}

export function diagnostics(remarks: Remark[], doc: Text, take: (act: Act) => void): Diagnostic[] {
  return remarks.flatMap((remark) => {
    const marks = remark.marks.filter((mark) => mark.line <= doc.lines);
    return marks.map((mark) => ({
      ...range(mark, doc),
      severity: SEVERITIES[remark.kind],
      message: wordsFor(remark).replaceAll("`", '"'),
      actions: remark.actions.map((action) => ({
        name: action.label.replaceAll("`", '"'),
        apply: () => take(action.act),
      })),
    }));
  });
}
