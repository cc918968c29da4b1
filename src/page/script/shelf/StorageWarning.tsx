import type { JSX } from "preact";
import { backUp } from "../keeping/backup";
import * as format1 from "../keeping/format1";
import { withId } from "../keeping/shelf";
import { isForbidden } from "../keeping/storage";
import { store } from "../keeping/store";

function Warning({
  text,
  button,
}: {
  text: string;
  button?: [label: string, press: () => void];
}): JSX.Element {
  return (
    <div class="remark is-warning">
      <p>{text}</p>
      {button && (
        <div class="row">
          <button type="button" onClick={button[1]}>
            {button[0]}
          </button>
        </div>
      )}
    </div>
  );
}

function NotKept(): JSX.Element | null {
  if (isForbidden || store.hasWaiting) {
    const cause = isForbidden
      ? "This browser does not let the page keep your lists."
      : "The browser's storage is full or forbidden, so your latest changes are not kept.";
    const text = `${cause} Everything still works, but back up before you close this page.`;
    return <Warning text={text} button={["Back up now", backUp]} />;
  }
  if (!store.hasUnstored) return null;
  const text = "The browser's storage has been cleared. Your lists are now only in this tab.";
  return <Warning text={text} button={["Keep them again", () => store.storeAll()]} />;
}

export function StorageWarning(): JSX.Element {
  const copies = store.all.filter((thing) => thing.copyOf && thing.place === "shelf");
  return (
    <div role="alert">
      <NotKept />
      {(store.hasUnreadable || format1.hasUnreadable) && (
        <Warning text="Some stored lists are damaged or from a newer muster. They are not shown, and are left as they are." />
      )}
      {copies.map((copy) => (
        <Warning
          key={copy.id}
          text={`Two tabs changed the same ${copy.kind}, so both versions are kept. The older is ${withId(copy.id)?.title}.`}
          // Any change makes it a thing in its own right.
          button={["Understood", () => store.change(copy, {})]}
        />
      ))}
    </div>
  );
}
