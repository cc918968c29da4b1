// A double tap counts once, on any button but one that is marked `data-repeats`, as a plus is.
//
// Its second half would land on whatever has taken the button's place: the next list's Delete, the
// next question's answer, or whatever was behind a dialog. So it is known by its time and place.

/** The longest that systems allow between the two, unless a player has set them otherwise. */
const MS_BETWEEN = 500;
const PIXELS_APART = 30;

let lastPress: MouseEvent | null = null;

function isSecondTap(event: MouseEvent): boolean {
  if (!lastPress || event.timeStamp - lastPress.timeStamp > MS_BETWEEN) return false;
  const apart = Math.hypot(event.clientX - lastPress.clientX, event.clientY - lastPress.clientY);
  return apart <= PIXELS_APART;
}

function screen(event: MouseEvent): void {
  // A click from the keyboard, or from the page itself, has no count.
  if (event.detail === 0) return;
  const button = event.target instanceof Element && event.target.closest("button");
  const isOnButton = button && !button.hasAttribute("data-repeats");
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === "click") {
    lastPress = isOnButton ? event : null;
  }
}

export function ignoreDoubleTaps(): void {
  // A menu opens, and the editor takes the focus, before there is any click.
  addEventListener("mousedown", screen, { capture: true });
  addEventListener("click", screen, { capture: true });
}
