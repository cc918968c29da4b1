// Files that the player opens and saves.

/** The engine refuses a file past 8 MiB in its own words, and needs only one byte more to do so. */
const MOST_READ = (8 << 20) + 1;

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
}

export function withoutEnding(name: string): string {
  return name.replace(/\.\w{1,5}$/, "");
}

export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  // With a text type, some browsers add `.txt` to a name that ends in `.toml`.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
