// A list and its house rules in the fragment of a link, which no server is sent.
//
// The fragment is `list=1.DATA`: the format, then the list as JSON, gzipped, in URL-safe base64.

import { pack, TooBig, unpack } from "../packing";
import { asTypedList, contentsOf, FORMAT, type TypedList } from "./list";

const START = "#list=";
/** A list of 8 MiB, with room for its house rules. */
const MOST_BYTES = 9 << 20;

export function isLink(fragment: string): boolean {
  return fragment.startsWith(START);
}

export async function linkTo(list: TypedList): Promise<string> {
  const base64 = await pack(JSON.stringify(contentsOf(list)));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.href.split("#")[0]}${START}${FORMAT}.${data}`;
}

/** The list, or why there is none. */
export async function fromLink(fragment: string): Promise<TypedList | string> {
  const damaged =
    "This link is damaged, perhaps cut short. Ask for it again, or for the list's file.";
  const [format = "", data = ""] = fragment.slice(START.length).split(".");
  if (Number(format) > FORMAT) return "This link was made by a newer muster. Open it in that one.";
  if (Number(format) !== FORMAT) return damaged;
  try {
    const bytes = await unpack(data.replaceAll("-", "+").replaceAll("_", "/"), MOST_BYTES);
    return asTypedList(JSON.parse(new TextDecoder().decode(bytes))) ?? damaged;
  } catch (error) {
    return error instanceof TooBig ? "This link unpacks to more than the limit of 8 MiB." : damaged;
  }
}
