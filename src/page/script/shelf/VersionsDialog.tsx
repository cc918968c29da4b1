// The earlier versions of a list or of house rules, to look at and to go back to.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { quick } from "../engine/client";
import { useReply } from "../engine/useReply";
import * as earlier from "../keeping/earlier";
import { forEngine, type Titled } from "../keeping/shelf";
import { store } from "../keeping/store";
import { isExample } from "../keeping/thing";
import { sayDone } from "../messages";
import { Changes } from "../parts/Changes";
import { Dialog } from "../parts/Dialog";
import { Select } from "../parts/fields";
import { Total } from "../parts/Total";
import { when } from "../parts/when";

interface Props {
  thing: Titled;
  onClose: () => void;
}

function option({ changed, text }: earlier.Version): [string, string] {
  const lines = text.split("\n").filter((line) => line.trim() !== "").length;
  const time = isExample({ changed }) ? "The example" : when(changed);
  return [String(changed), `${time}: ${lines} ${lines === 1 ? "line" : "lines"}`];
}

export function VersionsDialog({ thing, onClose }: Props): JSX.Element {
  const versions = earlier.versionsOf(thing.id).filter((own) => own.text !== thing.text);
  const [chosen, setChosen] = useState("");
  const version = versions.find((own) => String(own.changed) === chosen) ?? versions[0];
  const isList = thing.kind === "list";
  const latest = useReply(quick, "live", version && isList ? { list: forEngine(version) } : null);

  const goBack = ({ changed, text }: earlier.Version): void => {
    earlier.keep(thing);
    store.change(thing, { text });
    const time = isExample({ changed }) ? "at first" : `on ${when(changed)}`;
    sayDone(`Back as it was ${time}.`, thing);
    onClose();
  };

  return (
    <Dialog title="Earlier versions" onClose={onClose}>
      {version ? (
        <>
          <Select
            label="Version"
            value={String(version.changed)}
            options={versions.map(option)}
            onChange={setChosen}
          />
          {isList && <Total live={latest?.answer} otherwise="Pricing…" />}
          <div class="row">
            <button type="button" class="chief" onClick={() => goBack(version)}>
              Go back to this
            </button>
          </div>
          {isList && (
            <>
              <h3>Changes since then</h3>
              <Changes before={forEngine(version)} after={forEngine(thing)} />
            </>
          )}
          <textarea aria-label="Its text" readOnly rows={8} value={version.text} />
        </>
      ) : (
        <p>{thing.title} has none yet.</p>
      )}
      <p class="faint">
        One is kept when you type over the text, change it after a pause, or go back. The latest{" "}
        {earlier.MOST_EACH} stay, as long as there is room.
      </p>
    </Dialog>
  );
}
