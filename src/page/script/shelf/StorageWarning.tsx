import type { JSX } from "preact";
import { shelf } from "../keeping/shelf";

function warning(): string | null {
  const advice = "Everything still works, but save your list as a file before you close this page.";
  if (shelf.isForbidden) return `This browser does not let the page keep your lists. ${advice}`;
  if (shelf.hasUnstored)
    return `The browser's storage is full or forbidden, so your latest changes are not kept. ${advice}`;
  if (shelf.unreadable > 0)
    return "Some stored lists are damaged or from a newer muster. They are not shown, and are left as they are.";
  return null;
}

export function StorageWarning(): JSX.Element {
  const text = warning();
  return <div role="alert">{text && <p class="remark is-warning">{text}</p>}</div>;
}
