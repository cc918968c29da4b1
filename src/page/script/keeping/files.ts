// Files that the player opens and saves.

/** The engine refuses a file past 8 MiB in its own words, and needs only one byte more to do so. */
const MOST_READ = (8 << 20) + 1;

export async function bytesOf(file: File): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer());
}

export function withoutEnding(name: string): string {
  return name.replace(/\.\w{1,5}$/, "");
}

/** A name that any system allows, and that is not `taken`: `club.toml`, or else `club-2.toml`. */
export function freeFileName(wanted: string, taken: string[]): string {
  const safe = wanted.replace(/[\\/:*?"<>|\p{Cc}]/gu, "-").replace(/^[. -]+|[. ]+$/g, "");
  const ending = safe.slice(withoutEnding(safe).length);
  const stem = withoutEnding(safe).slice(0, 100) || "untitled";
  const isTaken = (name: string): boolean =>
    taken.some((own) => own.toLowerCase() === name.toLowerCase());
  let name = stem + ending;
  for (let number = 2; isTaken(name); number++) name = `${stem}-${number}${ending}`;
  return name;
}

export function saveFile(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  // With a text type, some browsers add `.txt` to a name that ends in `.toml`.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
