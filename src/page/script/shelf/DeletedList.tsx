import type { JSX } from "preact";
import type { Titled } from "../keeping/shelf";
import { store } from "../keeping/store";

/** What stands in place of the open list, once another tab has deleted it. */
export function DeletedList({ list }: { list: Titled }): JSX.Element {
  if (list.place === "gone") {
    return (
      <p class="remark is-warning" role="alert">
        This list was deleted in another tab, and the bin has been emptied.
      </p>
    );
  }
  return (
    <div class="remark is-warning" role="alert">
      <p>{list.title} was deleted in another tab. It is in the bin.</p>
      <div class="row">
        <button type="button" onClick={() => store.change(list, { place: "shelf" })}>
          Put it back
        </button>
      </div>
    </div>
  );
}
