/** A time in milliseconds since 1970, as the player's own device writes it. */
export function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
