// All the player's lists, and the bin.

import type { JSX } from "preact";
import { shelf } from "../keeping/shelf";
import type { Kept } from "../keeping/stored";
import { say } from "../messages";

interface Props {
  onOpen: (list: Kept) => void;
}

function remove({ id, name }: Kept): void {
  shelf.change(id, { deleted: true });
  say({ text: `Deleted ${name}.`, undo: () => shelf.change(id, { deleted: false }) });
}

function emptyBin(): void {
  if (confirm("Empty the bin? Its lists will be gone for good.")) shelf.emptyBin();
}

function OneList({ list, onOpen }: Props & { list: Kept }): JSX.Element {
  const { id, name } = list;
  const changed = new Date(list.changed).toLocaleDateString(undefined, { dateStyle: "medium" });
  const rename = (input: HTMLInputElement): void => {
    shelf.change(id, { name: input.value });
    input.value = shelf.lists.find((own) => own.id === id)?.name ?? name;
  };
  return (
    <li>
      <div class="field">
        <input
          type="text"
          aria-label={`Name of ${name}`}
          maxLength={100}
          key={name}
          defaultValue={name}
          onChange={(event) => rename(event.currentTarget)}
        />
        <small class="faint">
          Changed {changed}
          {list.rules && `, under ${list.rules.name}`}
        </small>
      </div>
      <div class="row">
        <button type="button" aria-label={`Open ${name}`} onClick={() => onOpen(list)}>
          Open
        </button>
        <button type="button" aria-label={`Duplicate ${name}`} onClick={() => shelf.add(list)}>
          Duplicate
        </button>
        <button type="button" aria-label={`Delete ${name}`} onClick={() => remove(list)}>
          Delete
        </button>
      </div>
    </li>
  );
}

export function ShelfView({ onOpen }: Props): JSX.Element {
  const { lists, bin } = shelf;
  return (
    <div class="narrow">
      <section class="card" aria-labelledby="my-lists">
        <h2 id="my-lists">My lists</h2>
        <p class="faint">
          They are kept in this browser only, and go if its data is cleared. Save any that matter as
          files. To rename one, type over its name.
        </p>
        <ul class="shelf">
          {lists.map((list) => (
            <OneList key={list.id} list={list} onOpen={onOpen} />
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
            {bin.map(({ id, name }) => (
              <li key={id}>
                <span>{name}</span>
                <button
                  type="button"
                  aria-label={`Put back ${name}`}
                  onClick={() => shelf.change(id, { deleted: false })}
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
