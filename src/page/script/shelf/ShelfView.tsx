// All the player's lists, games and battles, their backup, and the bin.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { givenName } from "../keeping/arriving";
import { rulesNamed, type Titled, titled, withId } from "../keeping/shelf";
import { store } from "../keeping/store";
import { isExample, type Kind, type Thing } from "../keeping/thing";
import { sayDone } from "../messages";
import { Dialog } from "../parts/Dialog";
import { when } from "../parts/when";
import { BackupCard } from "./BackupCard";

interface Props {
  onOpen: (thing: Thing) => void;
  onDelete: (thing: Thing) => void;
}

/** The browser's own question would stop this tab from seeing what another puts back. */
function EmptyDialog({ bin, onClose }: { bin: Titled[]; onClose: () => void }): JSX.Element {
  const empty = (): void => {
    onClose();
    store.emptyBin();
  };
  return (
    <Dialog title="Empty the bin?" onClose={onClose}>
      <p>These will be gone for good: {bin.map((thing) => thing.title).join(", ") || "none"}.</p>
      <button type="button" onClick={empty}>
        Empty it
      </button>
    </Dialog>
  );
}

function OneThing({ thing, onOpen, onDelete }: Props & { thing: Titled }): JSX.Element {
  const { title, name, text, rulesFile } = thing;
  const rename = (input: HTMLInputElement): void => {
    store.change(thing, { name: givenName(input.value) });
    input.value = withId(thing.id)?.title ?? title;
  };
  const remove = (): void => {
    store.change(thing, { place: "bin" });
    sayDone(`Deleted ${title}.`, thing);
    onDelete(thing);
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
          {isExample(thing) ? "An example" : `Changed ${when(thing.changed)}`}
          {rulesFile && `, under ${rulesNamed(rulesFile)?.title ?? rulesFile}`}
        </small>
      </div>
      <div class="row">
        <button type="button" aria-label={`Open ${title}`} onClick={() => onOpen(thing)}>
          Open
        </button>
        <button
          type="button"
          aria-label={`Duplicate ${title}`}
          onClick={() => store.add({ kind: thing.kind, name, text, place: "shelf" })}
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
  const bin = (["list", "game", "battle", "rules"] as const).flatMap((kind) => titled(kind, "bin"));
  const [isEmptying, setIsEmptying] = useState(false);
  const card = (kind: Kind): JSX.Element | false =>
    titled(kind).length > 0 && (
      <section class="card" aria-labelledby={`my-${kind}s`}>
        <h2 id={`my-${kind}s`}>My {kind}s</h2>
        <ul class="shelf">
          {titled(kind).map((thing) => (
            <OneThing key={thing.id} thing={thing} {...props} />
          ))}
        </ul>
      </section>
    );
  return (
    <div class="narrow">
      <BackupCard />
      <section class="card" aria-labelledby="my-lists">
        <h2 id="my-lists">My lists</h2>
        <p class="faint">A list goes by its army's name, unless you type another over it here.</p>
        <ul class="shelf">
          {titled("list").map((list) => (
            <OneThing key={list.id} thing={list} {...props} />
          ))}
        </ul>
      </section>
      {card("game")}
      {card("battle")}
      {bin.length > 0 && (
        <section class="card" aria-labelledby="bin">
          <div class="spread">
            <h2 id="bin">Bin</h2>
            <button type="button" onClick={() => setIsEmptying(true)}>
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
      {isEmptying && <EmptyDialog bin={bin} onClose={() => setIsEmptying(false)} />}
    </div>
  );
}
