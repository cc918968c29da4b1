import advanceGuard from "../../../examples/advance-guard.txt";
import british from "../../../examples/british-collection.txt";
import french from "../../../examples/french-collection.txt";
import type { Pair } from "./engine/requests";
import type { TypedList } from "./keeping/list";

/** A file's opening comment speaks of the command line. */
function example(name: string, file: string, preface = ""): TypedList {
  return { name, text: preface + file.replace(/^(#.*\n)+\n*/, ""), rules: null };
}

export const FIRST_LIST = example(
  "Example",
  advanceGuard,
  "# An example. Type over it, or paste a list of your own.\n",
);

export const COLLECTIONS: Pair<TypedList> = [
  example("French collection", french),
  example("British collection", british),
];
