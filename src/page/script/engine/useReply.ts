import { useLayoutEffect, useState } from "preact/hooks";
import type { Engine } from "./client";
import type { Answer, Given, Job, Reply } from "./requests";

export type Latest<J extends Job> = Reply<Answer<J>> & {
  /** What it answers, which lags behind while the engine works. */
  given: Given<J>;
  isStale: boolean;
};

/** The latest reply to a request that is made again whenever it changes. */
export function useReply<J extends Job>(
  engine: Engine,
  job: J,
  given: Given<J> | null,
  file?: Uint8Array,
): Latest<J> | null {
  const key = JSON.stringify(given);
  const [latest, setLatest] = useState<{ key: string; given: Given<J>; reply: Reply<Answer<J>> }>();
  // An ordinary effect would wait for the next frame.
  useLayoutEffect(() => {
    const asked: Given<J> | null = JSON.parse(key);
    if (!asked) return;
    const controller = new AbortController();
    const reply = engine.ask(job, asked, { file, signal: controller.signal });
    void reply.then((reply) => setLatest({ key, given: asked, reply }));
    return () => controller.abort();
  }, [engine, job, key, file]);
  if (!latest || !given) return null;
  return { ...latest.reply, given: latest.given, isStale: latest.key !== key };
}
