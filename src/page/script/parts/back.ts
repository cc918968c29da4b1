// The browser's Back closes a dialog. While one is open, the history has a step for Back to take.

const STEP = "dialog";

const open = new Set<() => void>();
/** Going back takes a while, and another dialog may open meanwhile. */
let isGoingBack = false;

function keepInStep(): void {
  const hasStep = history.state === STEP;
  if (isGoingBack || hasStep === open.size > 0) return;
  isGoingBack = hasStep;
  if (hasStep) history.back();
  else history.pushState(STEP, "");
}

// A reload closes any dialog, but leaves its step.
if (history.state === STEP) history.replaceState(null, "");

addEventListener("popstate", () => {
  if (isGoingBack) {
    isGoingBack = false;
    keepInStep();
  } else {
    for (const close of open) close();
  }
});

/** Gives the function to call once the dialog has closed, for whatever reason. */
export function closeOnBack(close: () => void): () => void {
  open.add(close);
  keepInStep();
  return () => {
    open.delete(close);
    keepInStep();
  };
}
