// Questions, findings, guesses and notes, with a button for each choice or repair.

import type { JSX } from "preact";
import type { Action, Remark } from "../engine/types";
import { Words } from "./Words";

const MOST_SHOWN = 100;
const MOST_LINES = 6;

interface Props {
  remarks: Remark[];
  /** These two are given only where the list can be edited. */
  onTake?: (action: Action) => void;
  onGoTo?: (line: number) => void;
  /** Several lists are in play, so each remark says which it is about. */
  namesFiles?: boolean;
}

function OneRemark({
  remark,
  onTake,
  onGoTo,
  namesFiles,
}: Omit<Props, "remarks"> & { remark: Remark }): JSX.Element {
  const lines = remark.marks.slice(0, MOST_LINES).map((mark) => mark.line);
  const hasMore = remark.marks.length > MOST_LINES;
  return (
    <li class={`remark is-${remark.tone}`}>
      <p>
        <strong class={remark.tone}>{remark.kind}</strong>{" "}
        {namesFiles && remark.file && `${remark.file}: `}
        <Words text={remark.message} />
        {onGoTo && remark.kind === "question" && (
          <span class="lines">
            {lines.map((line) => (
              <button key={line} type="button" class="link" onClick={() => onGoTo(line)}>
                line {line}
              </button>
            ))}
            {hasMore && "and more"}
          </span>
        )}
      </p>
      {remark.help && (
        <p class="faint">
          <Words text={remark.help} />
        </p>
      )}
      {onTake && remark.actions.length > 0 && (
        <div class="actions">
          {remark.actions.map((action) => (
            <button key={action.label} type="button" onClick={() => onTake(action)}>
              <Words text={action.label} />
            </button>
          ))}
        </div>
      )}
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
