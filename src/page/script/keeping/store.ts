// Everything that the player keeps. It still works when nothing can be stored.
//
// No key is ever written twice. A change is stored as a new revision, and then the revision that it
// started from is removed. So a change that did not start from the latest leaves that one standing,
// and it is shown as a copy. Nothing is written but in answer to the player.

import * as earlier from "./earlier";
import * as storage from "./storage";
import {
  asThing,
  type Contents,
  hasVersions,
  isExample,
  KEY_START,
  newId,
  parsed,
  type Thing,
  toStored,
} from "./thing";

/** A copy is the older of two revisions of one thing. It has an id of its own. */
export type Kept = Thing & { copyOf?: string };

function newestFirst(one: Thing, other: Thing): number {
  return other.changed - one.changed || one.revision.localeCompare(other.revision);
}

function asCopy(thing: Thing): Kept {
  const { id, revision, kind, name } = thing;
  // Lists find their rules by name, so two files must not share one.
  const own = kind === "rules" ? name.replace(/(\.\w+)?$/, `-${revision.slice(-4)}$&`) : name;
  return { ...thing, id: revision, name: own, copyOf: id };
}

class Store {
  /** By revision. */
  #known = new Map<string, Thing>();
  /** The revisions that are in the storage, including any that cannot be read. */
  #stored = new Set<string>();
  /** Those that this tab made, and has not yet managed to store. */
  #waiting = new Set<string>();
  /** By id. */
  #things = new Map<string, Kept>();
  #listeners = new Set<() => void>();

  constructor() {
    this.#read();
    // A tab that was asleep may not have been told of every change.
    for (const event of ["storage", "focus", "pageshow", "visibilitychange"]) {
      addEventListener(event, () => {
        this.#read();
        this.#tell();
      });
    }
  }

  get all(): Kept[] {
    return [...this.#things.values()];
  }

  get(id: string): Kept | undefined {
    return this.#things.get(id);
  }

  /** Whether any change is known only to this tab, since there was no room or no leave to store it. */
  get hasWaiting(): boolean {
    return this.#waiting.size > 0;
  }

  /** Whether anything would go with this tab. Unless it is waiting, the storage has been cleared. */
  get hasUnstored(): boolean {
    return this.#unstored().some((thing) => !isExample(thing));
  }

  /** Whether any stored revision is damaged, or from a newer release. It is left as it is. */
  get hasUnreadable(): boolean {
    return [...this.#stored].some((revision) => !this.#known.has(revision));
  }

  isStored({ revision }: Thing): boolean {
    return this.#stored.has(revision);
  }

  /** Gives the function that stops listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Shows an example, which is stored only along with the player's first change. */
  offer(example: Contents): void {
    const revision = newId();
    this.#known.set(revision, { ...example, id: newId(), revision, from: null, changed: 0 });
    this.#read();
  }

  /** What has been kept before, elsewhere, comes with its id and its time. */
  add(contents: Contents & Partial<Pick<Thing, "id" | "revision" | "changed">>): Thing {
    this.#read();
    const { id = newId(), revision = newId(), changed = Date.now() } = contents;
    return this.#write({ ...contents, id, revision, from: null, changed });
  }

  /** `seen` is the revision that the player had before him. */
  change(seen: Thing, change: Partial<Contents>): Thing {
    this.#read();
    const latest = this.get(seen.id) ?? seen;
    // A new name or place, or a text made from the latest text, overwrites nothing.
    const isInStep = change.text === undefined || latest.text === seen.text;
    const old = isInStep && latest.place !== "gone" ? latest : seen;
    const { id, kind, name, text, place } = { ...old, ...change };
    if (text !== old.text && hasVersions(old)) earlier.keepIfWorthIt(old, text);
    // A revision that was never stored is replaced here and now.
    const wasWaiting = this.#waiting.delete(old.revision);
    if (wasWaiting) this.#known.delete(old.revision);
    return this.#write({
      id,
      kind,
      name,
      text,
      place,
      revision: newId(),
      from: wasWaiting ? old.from : old.revision,
      changed: Math.max(Date.now(), latest.changed + 1),
    });
  }

  emptyBin(): void {
    this.#read();
    for (const thing of this.all.filter((own) => own.place === "bin")) {
      this.change(thing, { name: "", text: "", place: "gone" });
      earlier.forget(thing.id);
    }
  }

  /** Stores whatever the storage lacks, as it may lack everything once it has been cleared. */
  storeAll(): void {
    this.#unstored().forEach(put);
    storage.askToLast();
    this.#read();
    this.#tell();
  }

  #write(thing: Thing): Thing {
    this.#known.set(thing.revision, thing);
    this.#waiting.add(thing.revision);
    this.storeAll();
    return thing;
  }

  /** The revisions that no other has taken the place of. */
  #standing(): Thing[] {
    const known = [...this.#known.values()];
    const replaced = new Set(known.map((thing) => thing.from));
    return known.filter((thing) => !replaced.has(thing.revision));
  }

  #unstored(): Thing[] {
    return this.#standing().filter((thing) => !this.isStored(thing));
  }

  #read(): void {
    this.#stored = new Set(storage.keysAfter(KEY_START));
    for (const revision of this.#stored) {
      this.#waiting.delete(revision);
      if (this.#known.has(revision)) continue;
      const thing = asThing(parsed(storage.read(KEY_START + revision)), revision);
      if (thing) this.#known.set(revision, thing);
    }
    for (const thing of this.#known.values()) {
      if (this.#isOutdated(thing)) this.#known.delete(thing.revision);
    }
    this.#things.clear();
    for (const thing of this.#standing().sort(newestFirst)) {
      const kept = this.#things.has(thing.id) ? asCopy(thing) : thing;
      this.#things.set(kept.id, kept);
    }
  }

  /** A revision that has left the storage is forgotten only if a later one is there. */
  #isOutdated(thing: Thing): boolean {
    if (this.isStored(thing) || this.#waiting.has(thing.revision)) return false;
    const stored = [...this.#known.values()].filter((own) => this.isStored(own));
    // Another tab has stored an example of its own.
    if (isExample(thing)) return stored.length > 0;
    return stored.some((own) => own.id === thing.id && own.changed >= thing.changed);
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}

/** Stores a revision in place of the one that it was made from, if there is any way to. */
function put(thing: Thing): void {
  const key = KEY_START + thing.revision;
  const oldKey = KEY_START + thing.from;
  const value = toStored(thing);
  const old = storage.read(oldKey);
  const fitsBeside = storage.write(key, value);
  storage.remove(oldKey);
  if (fitsBeside || storage.write(key, value)) return;
  earlier.makeRoom(key.length + value.length - (old?.length ?? 0));
  if (!storage.write(key, value) && old !== null) storage.write(oldKey, old);
}

export const store = new Store();
