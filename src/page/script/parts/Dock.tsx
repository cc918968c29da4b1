// The strip at the foot of the screen. What is in it is stacked, so no message covers a button.

import { type ComponentChildren, createPortal, type JSX } from "preact";
import { Messages } from "../messages";

const slot = document.createElement("div");

function hold(element: HTMLElement | null): void {
  element?.append(slot);
}

export function Dock(): JSX.Element {
  return (
    <div class="dock">
      <Messages />
      <div ref={hold} />
    </div>
  );
}

export function InDock({ children }: { children: ComponentChildren }): JSX.Element {
  return createPortal(children, slot);
}
