import advanceGuard from "../../../examples/advance-guard.txt";
import british from "../../../examples/british-collection.txt";
import french from "../../../examples/french-collection.txt";
import type { Pair } from "./engine/requests";
import type { Passed } from "./keeping/passed";

/** A file's opening comment speaks of the command line. */
function withoutOpening(file: string): string {
  return file.replace(/^(#.*\n)+\n*/, "");
}

export const EXAMPLE_PREFACE = "# An example. Type over it, or paste a list of your own.\n";
export const FIRST_LIST = EXAMPLE_PREFACE + withoutOpening(advanceGuard);

export const COLLECTIONS: Pair<Passed> = [
  { name: "French collection", text: withoutOpening(french), rules: null },
  { name: "British collection", text: withoutOpening(british), rules: null },
];
