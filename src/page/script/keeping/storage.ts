// The browser's `localStorage`, which may be full, or forbidden altogether.

function opened(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

const storage = opened();

export const isForbidden = storage === null;

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  const keys = Object.keys(storage ?? {}).filter((key) => key.startsWith(start));
  return keys.map((key) => key.slice(start.length));
}

export function read(key: string): string | null {
  return storage?.getItem(key) ?? null;
}

/** False if it cannot be stored. */
export function write(key: string, value: string): boolean {
  try {
    storage?.setItem(key, value);
    return storage !== null;
  } catch {
    return false;
  }
}

export function remove(key: string): void {
  storage?.removeItem(key);
}

let hasAsked = false;

/** Asks the browser not to clear the storage by itself. It may refuse, or may ask the player. */
export function askToLast(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => false);
  hasAsked = true;
}

export async function isLasting(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}
