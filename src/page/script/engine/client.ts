// Puts requests to a worker one at a time, and replaces the worker if it fails.

import { unpacking } from "../packing";
import type { Answer, Given, Job, Reply } from "./requests";
import type { List, Live, Remark } from "./types";
import type { FromWorker, ToWorker } from "./worker";

interface Options {
  file?: Uint8Array | undefined;
  /** Once it is aborted, a request that is still waiting is dropped and never answered. */
  signal?: AbortSignal;
}

interface Waiting extends Options {
  request: string;
  isToBeKept: boolean;
  resolve: (reply: Reply<never>) => void;
}

const MOST_RECENT = 12;

const MISTAKE: Omit<Remark, "message" | "help"> = {
  kind: "error",
  tone: "bad",
  file: null,
  marks: [],
  actions: [],
  is_shared: false,
  has_other_readings: false,
};

/** Stands in for the engine's own refusal, when it has none to give. */
function failure(message: string, help: string): Reply<never> {
  const refusal: Live = {
    points: null,
    verdict: "Not priced",
    tone: "bad",
    total: null,
    limit: null,
    army: null,
    remarks: [{ ...MISTAKE, message, help }],
    is_table: false,
  };
  return { refusal };
}

const FAILED = failure(
  "muster failed while working on this",
  "your text is safe; change it, or try again",
);
const UNSTARTED = failure(
  "muster needs WebAssembly, and this browser has it turned off or is too old",
  "your text is safe; leave this page out of Lockdown Mode or any stricter security setting, or use another browser",
);

/** It is compiled once, and every worker shares the result. */
async function compiled(): Promise<WebAssembly.Module> {
  const bytes = unpacking(document.getElementById("engine")?.textContent ?? "");
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(bytes, { headers }));
}

const wasm = compiled();
const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

export class Engine {
  #worker: Worker | null = null;
  #queue: Waiting[] = [];
  #running: Waiting | null = null;
  /** The latest totals, by their requests, so that saving a form or undoing need not wait for one. */
  #recent = new Map<string, Reply<never>>();
  #onStarted = (): void => {};

  /** Has a worker price this list. It resolves as soon as the worker has started, or has failed. */
  warmUp(list: List): Promise<void> {
    return new Promise((resolve) => {
      this.#onStarted = resolve;
      void this.ask("live", { list }).then(() => resolve());
    });
  }

  ask<J extends Job>(job: J, given: Given<J>, options: Options = {}): Promise<Reply<Answer<J>>> {
    // Half of a surrogate pair, as a cut emoji leaves, is no text to the engine.
    const request = JSON.stringify({ job, ...given }, (_, value: unknown) =>
      typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
    );
    const known = this.#recent.get(request);
    if (known) return Promise.resolve(known);
    return new Promise((resolve) => {
      this.#queue.push({ ...options, request, resolve, isToBeKept: job === "total" });
      void this.#runNext();
    });
  }

  /** Gives up the request that has this signal, even if it is running. It is never answered. */
  stop(controller: AbortController): void {
    controller.abort();
    if (this.#running?.signal !== controller.signal) return;
    this.#worker?.terminate();
    this.#worker = null;
    this.#finish(null);
  }

  async #runNext(): Promise<void> {
    if (this.#running) return;
    this.#queue = this.#queue.filter((waiting) => !waiting.signal?.aborted);
    const next = this.#queue.shift();
    if (!next) return;
    this.#running = next;
    try {
      const engine = await wasm;
      if (this.#running !== next) return;
      this.#worker ??= this.#start(engine);
      const message: ToWorker = { request: next.request, file: next.file ?? new Uint8Array() };
      this.#worker.postMessage(message);
    } catch {
      this.#finish(UNSTARTED);
    }
  }

  #start(engine: WebAssembly.Module): Worker {
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data === null) return this.#onStarted();
      const reply: Reply<never> = JSON.parse(data);
      this.#keep(reply);
      this.#finish(reply);
    };
    worker.onerror = (event: ErrorEvent) => {
      event.preventDefault();
      if (this.#worker !== worker) return;
      worker.terminate();
      this.#worker = null;
      this.#finish(FAILED);
    };
    const message: ToWorker = { wasm: engine };
    worker.postMessage(message);
    return worker;
  }

  #keep(reply: Reply<never>): void {
    const asked = this.#running;
    if (!asked?.isToBeKept) return;
    const others = [...this.#recent].slice(1 - MOST_RECENT);
    this.#recent = new Map([...others, [asked.request, reply]]);
  }

  #finish(reply: Reply<never> | null): void {
    if (reply) this.#running?.resolve(reply);
    this.#running = null;
    void this.#runNext();
  }
}

/** For whatever follows the player's typing. */
export const quick = new Engine();
/** For games, which must not hold up the total of the list that he is typing. */
export const slow = new Engine();
