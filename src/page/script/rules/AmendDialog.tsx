// A form that makes one change to house rules. Over the Manx tables, it starts new ones.

import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Amendment, Remark } from "../engine/types";
import type { Thing } from "../keeping/thing";
import { Dialog } from "../parts/Dialog";
import { TextField } from "../parts/fields";
import { Remarks } from "../parts/Remarks";
import { amend, naming, startRules } from "./amend";

export interface Amending {
  /** With none, the Manx tables are shown. */
  rules: Thing | undefined;
  onMade: (file: string) => void;
  onClose: () => void;
}

interface Props extends Amending {
  title: string;
  /** `null` while the form is not filled in. */
  amendment: Amendment | null;
  /** What to say afterwards. */
  done: string;
  children: ComponentChildren;
}

export function AmendDialog(props: Props): JSX.Element {
  const { title, rules, amendment, done, onMade, onClose, children } = props;
  // With a ready name, everyone's rules would share it, and take each other's lists.
  const [name, setName] = useState("");
  const isFilledIn = amendment !== null && (rules !== undefined || name.trim() !== "");
  const [mistakes, setMistakes] = useState<Remark[]>([]);
  // Enter may be pressed again before the engine has answered.
  const isBusy = useRef(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!isFilledIn || isBusy.current) return;
    isBusy.current = true;
    const refusal = await (rules
      ? amend(rules, amendment, done)
      : startRules(name, amendment, onMade));
    if (!refusal) return onClose();
    setMistakes(refusal.remarks);
    isBusy.current = false;
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form onSubmit={submit}>
        {children}
        {!rules && (
          <TextField
            label="A name for your house rules"
            hint="your club's name"
            value={name}
            onChange={setName}
          />
        )}
        <div role="alert">
          <Remarks remarks={mistakes} />
        </div>
        <button type="submit" class="chief" disabled={!isFilledIn}>
          Save
        </button>
      </form>
    </Dialog>
  );
}

export function NameDialog(amending: Amending): JSX.Element {
  const [name, setName] = useState("");
  const amendment = name.trim() ? naming(name) : null;
  return (
    <AmendDialog title="Rename the rules" amendment={amendment} done="Renamed." {...amending}>
      <TextField label="New name" value={name} onChange={setName} />
      <p class="faint">Their file stays {amending.rules?.name}, since lists know them by that.</p>
    </AmendDialog>
  );
}
