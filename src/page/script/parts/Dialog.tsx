import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "./back";

interface Props {
  title: string;
  isWide?: boolean;
  /** It fills a phone, and keeps its foot in view. */
  isForm?: boolean;
  /** Nothing is typed in it, so a tap beside it closes it. */
  isAtFoot?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** It is open for as long as it is drawn. The browser keeps the focus in it, and gives it back. */
export function Dialog({ title, isWide, isForm, isAtFoot, onClose, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    const forget = closeOnBack(() => element?.close());
    return () => {
      forget();
      element?.close();
    };
  }, []);
  // The event also follows its removal, by when another dialog may have taken its place.
  const closed = (): void => {
    if (dialog.current) onClose();
  };
  return (
    <dialog
      ref={dialog}
      class={(isWide && "wide") || (isForm && "form") || (isAtFoot && "at-foot") || ""}
      closedby={isAtFoot ? "any" : undefined}
      aria-labelledby={id}
      onClose={closed}
    >
      <div class="spread">
        <h2 id={id}>{title}</h2>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </div>
      {children}
    </dialog>
  );
}
