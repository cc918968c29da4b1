// Findings, notes and mistakes, with a button for each thing that can be done about them.

import type { JSX } from "preact";
import type { Act, Action, Remark } from "../engine/types";
import { Words } from "./Words";

const MOST_SHOWN = 100;

interface Props {
  remarks: Remark[];
  /** These two are given only where the list can be edited. */
  onTake?: (act: Act) => void;
  onShow?: (line: number) => void;
  /** Several lists are in play, so each remark says which it is about. */
  namesFiles?: boolean;
}

export function Actions({
  actions,
  onTake,
}: {
  actions: Action[];
  onTake: (act: Act) => void;
}): JSX.Element {
  return (
    <div class="actions">
      {actions.map(({ label, act }) => (
        <button key={label} type="button" onClick={() => onTake(act)}>
          <Words text={label} />
        </button>
      ))}
    </div>
  );
}

function OneRemark({
  remark,
  onTake,
  onShow,
  namesFiles,
}: Omit<Props, "remarks"> & { remark: Remark }): JSX.Element {
  const line = remark.marks[0]?.line;
  return (
    <li class={`remark is-${remark.tone}`}>
      <p>
        <strong class={remark.tone}>{remark.kind}</strong>{" "}
        {namesFiles && remark.file && `${remark.file}: `}
        <Words text={remark.message} />{" "}
        {onShow && line && (
          <button type="button" class="link" onClick={() => onShow(line)}>
            Show it
          </button>
        )}
      </p>
      {remark.help && (
        <p class="faint">
          <Words text={remark.help} />
        </p>
      )}
      {onTake && remark.actions.length > 0 && <Actions actions={remark.actions} onTake={onTake} />}
    </li>
  );
}

export function Remarks({ remarks, ...rest }: Props): JSX.Element | null {
  if (remarks.length === 0) return null;
  return (
    <ul class="remarks">
      {remarks.slice(0, MOST_SHOWN).map((remark, index) => (
        <OneRemark key={index} remark={remark} {...rest} />
      ))}
      {remarks.length > MOST_SHOWN && <li class="faint">and {remarks.length - MOST_SHOWN} more</li>}
    </ul>
  );
}
