import { render } from "preact";
import { App } from "./App";
import { FIRST_LIST } from "./examples";
import { shelf } from "./keeping/shelf";

const page = document.getElementById("page");
if (page) {
  page.replaceChildren();
  render(<App />, page);
}

// The browser asks before it closes a page whose lists are not stored.
addEventListener("beforeunload", (event: BeforeUnloadEvent) => {
  const hasOwnWork = shelf.lists.some((list) => list.text !== FIRST_LIST.text);
  if (shelf.hasUnstored && hasOwnWork) event.preventDefault();
});
