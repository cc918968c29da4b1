// How a list differs from another.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { forEngine, type Titled, titled } from "../keeping/shelf";
import { Changes } from "../parts/Changes";
import { Dialog } from "../parts/Dialog";
import { Select } from "../parts/fields";

interface Props {
  list: Titled;
  onClose: () => void;
}

export function CompareDialog({ list, onClose }: Props): JSX.Element {
  const others = titled("list").filter((other) => other.id !== list.id);
  const [chosen, setChosen] = useState("");
  const other = others.find(({ id }) => id === chosen) ?? others[0];
  return (
    <Dialog title="Compare" onClose={onClose}>
      {other ? (
        <>
          <Select
            label={`What has changed in ${list.title}, since`}
            value={other.id}
            options={others.map(({ id, title }) => [id, title])}
            onChange={setChosen}
          />
          <Changes before={forEngine(other)} after={forEngine(list)} />
        </>
      ) : (
        <p>You have no other list. Earlier versions compares this one with itself as it was.</p>
      )}
    </Dialog>
  );
}
