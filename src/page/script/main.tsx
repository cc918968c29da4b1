import { render } from "preact";
import { App } from "./App";
import { quick } from "./engine/client";
import { FIRST_LIST } from "./examples";
import { migrate } from "./keeping/format1";
import { forEngine, readTitlesSoon } from "./keeping/shelf";
import { store } from "./keeping/store";
import { ignoreDoubleTaps } from "./taps";

/** Only the page in a web site's folder has a manifest. The one file makes no request. */
function keepForOffline(): void {
  if (!document.querySelector("link[rel=manifest]")) return;
  // Without https the browser refuses, and the page works only with a signal.
  navigator.serviceWorker?.register("offline.js").catch(() => null);
}

async function start(): Promise<void> {
  // A worker cannot start while the page is being drawn, but once started it gets ready meanwhile.
  await quick.warmUp(forEngine({ text: FIRST_LIST }));
  await migrate();
  if (store.all.length === 0)
    store.offer({ kind: "list", name: "", text: FIRST_LIST, place: "shelf" });
  const page = document.getElementById("page");
  if (!page) return;
  page.replaceChildren();
  render(<App />, page);
  readTitlesSoon();
  keepForOffline();
}

ignoreDoubleTaps();
void start();

// The browser asks before it closes a page whose work is not stored.
addEventListener("beforeunload", (event: BeforeUnloadEvent) => {
  if (store.hasUnstored) event.preventDefault();
});
