// Runs the engine away from the page, so that no job can freeze it or harm its text.

import { initSync, run } from "muster-engine";

export type ToWorker = { wasm: WebAssembly.Module } | { request: string; file: Uint8Array };
/** A reply as JSON. The first is `null`, and says only that the worker has started. */
export type FromWorker = string | null;

// Whatever is thrown here reaches the page as an error of the worker, which is then replaced.
self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if ("wasm" in data) {
    initSync({ module: data.wasm });
  } else {
    self.postMessage(run(data.request, data.file));
  }
};
self.postMessage(null);
