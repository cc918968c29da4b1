// All the player's lists, their backup, and the bin.

import type { JSX } from "preact";
import { givenName } from "../keeping/arriving";
import { rulesNamed, type Titled, titled, withId } from "../keeping/shelf";
import { store } from "../keeping/store";
import { isExample, type Thing } from "../keeping/thing";
import { sayDone } from "../messages";
import { when } from "../parts/when";
import { BackupCard } from "./BackupCard";

interface Props {
  onOpen: (list: Thing) => void;
  onDelete: (list: Thing) => void;
}

function emptyBin(): void {
  if (confirm("Empty the bin? What is in it will be gone for good.")) store.emptyBin();
}

function OneList({ list, onOpen, onDelete }: Props & { list: Titled }): JSX.Element {
  const { title, name, text, rulesFile } = list;
  const rename = (input: HTMLInputElement): void => {
    store.change(list, { name: givenName(input.value) });
    input.value = withId(list.id)?.title ?? title;
  };
  const remove = (): void => {
    store.change(list, { place: "bin" });
    sayDone(`Deleted ${title}.`, list);
    onDelete(list);
  };
  return (
    <li>
      <div class="field">
        <input
          type="text"
          aria-label={`Name of ${title}`}
          maxLength={100}
          key={title}
          defaultValue={title}
          onChange={(event) => rename(event.currentTarget)}
        />
        <small class="faint">
          {isExample(list) ? "An example" : `Changed ${when(list.changed)}`}
          {rulesFile && `, under ${rulesNamed(rulesFile)?.title ?? rulesFile}`}
        </small>
      </div>
      <div class="row">
        <button type="button" aria-label={`Open ${title}`} onClick={() => onOpen(list)}>
          Open
        </button>
        <button
          type="button"
          aria-label={`Duplicate ${title}`}
          onClick={() => store.add({ kind: "list", name, text, place: "shelf" })}
        >
          Duplicate
        </button>
        <button type="button" aria-label={`Delete ${title}`} onClick={remove}>
          Delete
        </button>
      </div>
    </li>
  );
}

export function ShelfView(props: Props): JSX.Element {
  const bin = [...titled("list", "bin"), ...titled("rules", "bin")];
  return (
    <div class="narrow">
      <BackupCard />
      <section class="card" aria-labelledby="my-lists">
        <h2 id="my-lists">My lists</h2>
        <p class="faint">A list goes by its army's name, unless you type another over it here.</p>
        <ul class="shelf">
          {titled("list").map((list) => (
            <OneList key={list.id} list={list} {...props} />
          ))}
        </ul>
      </section>
      {bin.length > 0 && (
        <section class="card" aria-labelledby="bin">
          <div class="spread">
            <h2 id="bin">Bin</h2>
            <button type="button" onClick={emptyBin}>
              Empty the bin
            </button>
          </div>
          <ul class="shelf">
            {bin.map((thing) => (
              <li key={thing.id}>
                <span>{thing.title}</span>
                <button
                  type="button"
                  aria-label={`Put back ${thing.title}`}
                  onClick={() => store.change(thing, { place: "shelf" })}
                >
                  Put back
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
