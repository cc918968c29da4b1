// Printing the page gives the sheet, for as long as one is open. Some phones cannot print a frame.

import { useLayoutEffect } from "preact/hooks";

/** Puts a copy of the sheet in the page, which only a printer is shown. Gives the way to undo it. */
function putInPage(sheet: Document): () => void {
  const ownStyle = document.getElementById("style");
  const ownTitle = document.title;
  const style = document.createElement("style");
  style.media = "print";
  style.textContent = `${sheet.querySelector("style")?.textContent}
    #page { display: none; }
    #printed { display: block; }`;
  const copy = document.createElement("div");
  copy.id = "printed";
  copy.hidden = true;
  copy.append(...sheet.body.children);

  ownStyle?.setAttribute("media", "screen");
  document.body.append(style, copy);
  // A browser names its PDF after the title.
  document.title = sheet.title;
  return () => {
    ownStyle?.removeAttribute("media");
    style.remove();
    copy.remove();
    document.title = ownTitle;
  };
}

export function usePrinted(sheet: string | undefined): void {
  useLayoutEffect(() => {
    if (sheet) return putInPage(new DOMParser().parseFromString(sheet, "text/html"));
  }, [sheet]);
}
