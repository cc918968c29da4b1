import type { JSX } from "preact";
import type { Titled } from "../keeping/shelf";
import { store } from "../keeping/store";

/** What stands in place of the open list, game or battle, once another tab has deleted it. */
export function Deleted({ thing }: { thing: Titled }): JSX.Element {
  if (thing.place === "gone") {
    return (
      <p class="remark is-warning" role="alert">
        This {thing.kind} was deleted in another tab, and the bin has been emptied.
      </p>
    );
  }
  return (
    <div class="remark is-warning" role="alert">
      <p>{thing.title} was deleted in another tab. It is in the bin.</p>
      <div class="row">
        <button type="button" onClick={() => store.change(thing, { place: "shelf" })}>
          Put it back
        </button>
      </div>
    </div>
  );
}
