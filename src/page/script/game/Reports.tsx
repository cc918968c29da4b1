// The last job's report, and how the two sides now compare.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { slow } from "../engine/client";
import type { Reply } from "../engine/requests";
import type { Outcome, Terms } from "../engine/types";
import { useReply } from "../engine/useReply";
import { Blocks } from "../parts/Blocks";
import { Remarks } from "../parts/Remarks";
import type { Game } from "./useGame";

/** A report ends with its verdict, which on a phone is many screens down. */
function Gist({ verdict, lists }: Outcome): JSX.Element | null {
  if (!verdict) return null;
  return (
    <div class="gist">
      <ul>
        {lists.map(({ name, points }, index) => (
          <li key={index}>
            {name} <strong>{points}</strong>
          </li>
        ))}
      </ul>
      <p class={verdict.is_good ? "good" : "bad"}>{verdict.words}</p>
    </div>
  );
}

function Report({ title, reply }: { title: string; reply: Reply<Outcome> }): JSX.Element {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {reply.answer && <Gist {...reply.answer} />}
      {reply.answer ? (
        <Blocks blocks={reply.answer.blocks} />
      ) : (
        <Remarks remarks={reply.refusal.remarks} namesFiles />
      )}
    </section>
  );
}

export function Reports({ game, terms }: { game: Game; terms: Terms }): JSX.Element {
  const { report, sides } = game;
  const top = useRef<HTMLDivElement>(null);
  const comparison = useReply(slow, "compare", report?.compares ? null : { sides, terms });
  // On a phone the report is below the buttons, and would arrive unseen.
  useLayoutEffect(() => {
    if (!report) return;
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }, [report]);
  return (
    <div ref={top} tabIndex={-1} class="reports">
      {report && <Report title={report.title} reply={report.reply} />}
      {comparison && (
        <div class={comparison.isStale ? "stale" : ""}>
          <Report title="The two sides" reply={comparison} />
        </div>
      )}
    </div>
  );
}
