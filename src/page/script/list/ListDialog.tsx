// The dialogs that are about a whole list. Only one is open at a time.

import type { JSX } from "preact";
import { forEngine, type Titled } from "../keeping/shelf";
import { ShareDialog } from "../parts/ShareDialog";
import { SheetDialog } from "../parts/SheetDialog";
import { VersionsDialog } from "../shelf/VersionsDialog";
import { CompareDialog } from "./CompareDialog";
import { MoreDialog } from "./MoreDialog";
import { SpendDialog } from "./SpendDialog";

export type ListDialogName = "more" | "sheet" | "share" | "spend" | "compare" | "versions";

interface Props {
  name: ListDialogName;
  list: Titled;
  onOpen: (name: ListDialogName | null) => void;
}

export function ListDialog({ name, list, onOpen }: Props): JSX.Element {
  const close = (): void => onOpen(null);
  switch (name) {
    case "more":
      return <MoreDialog list={list} onOpen={onOpen} onClose={close} />;
    case "sheet":
      return <SheetDialog name={list.title} lists={[forEngine(list)]} onClose={close} />;
    case "share":
      return <ShareDialog title="Share" list={list} onClose={close} />;
    case "spend":
      return <SpendDialog list={list} onClose={close} />;
    case "compare":
      return <CompareDialog list={list} onClose={close} />;
    case "versions":
      return <VersionsDialog thing={list} onClose={close} />;
  }
}
