// A list and its house rules in the fragment of a link, which no server is sent.
//
// The fragment is `list=1.DATA`: the format, then the list as JSON, gzipped, in URL-safe base64.

import { pack, TooBig, unpack } from "../packing";
import { asPassed, type Passed } from "./passed";

/** Whatever has been shared in this format must open in every later release. */
const FORMAT = 1;
const START = "#list=";
/** A list of 8 MiB, with room for its house rules. */
const MOST_BYTES = 9 << 20;

/** Even one that has been cut short. */
export function isLink(fragment: string): boolean {
  return fragment.length > 1 && START.startsWith(fragment.slice(0, START.length));
}

export async function linkTo({ name, text, rules }: Passed): Promise<string> {
  const base64 = await pack(JSON.stringify({ name, text, rules }));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0]}${START}${FORMAT}.${data}`;
}

/** The list, or why there is none. */
export async function fromLink(fragment: string): Promise<Passed | string> {
  const damaged =
    "This link is damaged, perhaps cut short. Ask for it again, or for the list's file.";
  // A chat may take the bracket or the words after a link for part of it.
  const [, format, data = ""] = fragment.slice(START.length).match(/^(\d+)\.([\w-]*)/) ?? [];
  if (Number(format) > FORMAT) return "This link was made by a newer muster. Open it in that one.";
  if (Number(format) !== FORMAT) return damaged;
  try {
    const bytes = await unpack(data.replaceAll("-", "+").replaceAll("_", "/"), MOST_BYTES);
    return asPassed(JSON.parse(new TextDecoder().decode(bytes))) ?? damaged;
  } catch (error) {
    return error instanceof TooBig ? "This link unpacks to more than the limit of 8 MiB." : damaged;
  }
}
