// Each job's request and reply, picked out of the generated types by the job's name.

import type * as Types from "./types";

export type Job = Types.Request["job"];
export type Given<J extends Job> = Omit<Extract<Types.Request, { job: J }>, "job">;
export type Answer<J extends Job> = Extract<Types.Answer, { job: J }>["answer"];

type Refusal = Exclude<Types.Reply, Types.Answer>;

/** The key that a reply lacks is declared too, so that either can be tested for. */
export type Reply<T> = { answer: T; refusal?: undefined } | (Refusal & { answer?: undefined });

export type Pair<T> = [attacker: T, defender: T];

/** A column, and a value that is wanted in it. */
export type Wanted = NonNullable<Types.List["rows"]>[number];
