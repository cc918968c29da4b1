import type { JSX } from "preact";
import { quick } from "../engine/client";
import type { List } from "../engine/types";
import { useReply } from "../engine/useReply";
import { Blocks } from "./Blocks";

/** The units that are added, dropped, changed and moved from one list to another. */
export function Changes({ before, after }: { before: List; after: List }): JSX.Element | null {
  const reply = useReply(quick, "diff", { lists: [before, after] });
  if (!reply || reply.isStale) return null;
  if (reply.refusal) return <p class="warning">They can be compared once both have a total.</p>;
  return <Blocks blocks={reply.answer.blocks} />;
}
