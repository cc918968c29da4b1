import { render } from "preact";
import { App } from "./App";
import { quick } from "./engine/client";
import { FIRST_LIST } from "./examples";
import { shelf } from "./keeping/shelf";

function draw(): void {
  const page = document.getElementById("page");
  if (!page) return;
  page.replaceChildren();
  render(<App />, page);
}

// A worker cannot start while the page is being drawn, but once started it gets ready meanwhile.
void quick.warmUp(FIRST_LIST).then(draw);

// The browser asks before it closes a page whose lists are not stored.
addEventListener("beforeunload", (event: BeforeUnloadEvent) => {
  const hasOwnWork = shelf.lists.some((list) => list.text !== FIRST_LIST.text);
  if (shelf.hasUnstored && hasOwnWork) event.preventDefault();
});
