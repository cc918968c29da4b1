import { useLayoutEffect, useState } from "preact/hooks";

/** The style lays out `.columns` side by side from the same width. */
const wide = matchMedia("(min-width: 56rem)");

export function useIsWide(): boolean {
  const [isWide, setIsWide] = useState(wide.matches);
  useLayoutEffect(() => {
    const follow = (): void => setIsWide(wide.matches);
    wide.addEventListener("change", follow);
    return () => wide.removeEventListener("change", follow);
  }, []);
  return isWide;
}
