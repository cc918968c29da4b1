// The player's lists. Every change is stored at once, and works even if it cannot be stored.

import { areSameRules, contentsOf, type TypedList } from "./list";
import { fromStored, idOf, type Kept, keyOf, newId, toStored } from "./stored";

export class Shelf {
  #lists = new Map<string, Kept>();
  /** What this tab last read or wrote under each id. */
  #lastSeen = new Map<string, string>();
  #unstored = new Set<string>();
  #listeners = new Set<() => void>();
  isForbidden = false;
  /** How many stored lists cannot be read. They are left as they are. */
  unreadable = 0;

  constructor() {
    try {
      for (const key of Object.keys(localStorage)) this.#read(key);
    } catch {
      this.isForbidden = true;
    }
    addEventListener("storage", (event: StorageEvent) => {
      if (event.storageArea !== localStorage) return;
      this.#read(event.key);
      this.#tell();
    });
  }

  /** By name. */
  get lists(): Kept[] {
    return this.#all().filter((list) => !list.deleted);
  }

  get bin(): Kept[] {
    return this.#all().filter((list) => list.deleted);
  }

  get hasUnstored(): boolean {
    return this.#unstored.size > 0;
  }

  /** Gives the function that stops listening. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Never in place of another: it gets a name of its own. */
  add(typedList: TypedList): Kept {
    const name = this.#freeName(typedList.name);
    return this.#write({ ...contentsOf(typedList), name, id: newId(), changed: 0, deleted: false });
  }

  /** The same, unless that very list is here already. */
  addOnce(typedList: TypedList): Kept {
    const isSame = (list: Kept): boolean =>
      list.text === typedList.text && areSameRules(list.rules, typedList.rules);
    return this.lists.find(isSame) ?? this.add(typedList);
  }

  change(id: string, change: Partial<TypedList> & { deleted?: boolean }): void {
    const old = this.#lists.get(id);
    if (!old) return;
    const list = { ...old, ...change };
    this.#write({ ...list, name: list.deleted ? list.name : this.#freeName(list.name, id) });
  }

  emptyBin(): void {
    for (const { id } of this.bin) {
      this.#lists.delete(id);
      this.#unstored.delete(id);
      if (!this.isForbidden) localStorage.removeItem(keyOf(id));
    }
    // There may be room now for what could not be stored.
    for (const list of this.lists) {
      if (this.#unstored.has(list.id)) this.#write(list);
    }
    this.#tell();
  }

  #all(): Kept[] {
    const byName = (one: Kept, other: Kept): number =>
      one.name.localeCompare(other.name, undefined, { numeric: true });
    return [...this.#lists.values()].sort(byName);
  }

  #freeName(wanted: string, id?: string): string {
    const others = [...this.#lists.values()].filter((list) => list.id !== id && !list.deleted);
    const taken = new Set(others.map((list) => list.name));
    const base = wanted.trim().slice(0, 100) || "Untitled";
    let name = base;
    for (let number = 2; taken.has(name); number++) name = `${base} (${number})`;
    return name;
  }

  #read(key: string | null): void {
    const id = idOf(key);
    // What could not be stored is newer than whatever is.
    if (id === null || this.#unstored.has(id)) return;
    const stored = localStorage.getItem(keyOf(id));
    const list = stored === null ? null : fromStored(id, stored);
    if (stored !== null && list) {
      this.#lists.set(id, list);
      this.#lastSeen.set(id, stored);
    } else if (stored !== null) {
      this.unreadable += 1;
    } else if (this.#lists.get(id)?.deleted) {
      this.#lists.delete(id);
    }
  }

  #write(changed: Kept): Kept {
    const list = { ...changed, changed: Date.now() };
    this.#lists.set(list.id, list);
    try {
      this.#rescueOtherTabs(list);
      const stored = toStored(list);
      localStorage.setItem(keyOf(list.id), stored);
      this.#lastSeen.set(list.id, stored);
      this.#unstored.delete(list.id);
    } catch {
      this.#unstored.add(list.id);
    }
    this.#tell();
    return list;
  }

  /** A tab that was asleep may have missed another's change. That version is kept as a copy. */
  #rescueOtherTabs(ours: Kept): void {
    const stored = localStorage.getItem(keyOf(ours.id));
    if (stored === null || stored === this.#lastSeen.get(ours.id)) return;
    const theirs = fromStored(ours.id, stored);
    if (theirs?.text === ours.text && areSameRules(theirs.rules, ours.rules)) return;
    const id = newId();
    const name = this.#freeName(`${ours.name}, from another tab`);
    localStorage.setItem(
      keyOf(id),
      theirs ? toStored({ ...theirs, name, deleted: false }) : stored,
    );
    this.#lastSeen.set(ours.id, stored);
    this.#read(keyOf(id));
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }
}

export const shelf = new Shelf();
