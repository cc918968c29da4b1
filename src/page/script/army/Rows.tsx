// The order of battle: formations and units, with each question and guess in its place.

import { Component, type JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Live, Row, Subject } from "../engine/types";
import { useReply } from "../engine/useReply";
import { forEngine } from "../keeping/shelf";
import { inColoursOf } from "./colours";
import { Doubt } from "./Doubt";
import type { Hands } from "./hands";
import { ArmSymbol } from "./Symbol";

/** More rows than this would make every change slow, so they wait until they are asked for. */
const MOST_SHOWN = 400;

interface MemberProps {
  row: Extract<Row, { shows: "member" }>;
  /** It comes after the end of a formation. */
  isApart: boolean;
  onOpen: ((subject: Subject) => void) | undefined;
  /** A formation has a button that adds to it. */
  canGrow?: boolean;
}

/** A unit or a formation. A change touches few of them, so few are redrawn. */
export class Member extends Component<MemberProps> {
  override shouldComponentUpdate(props: MemberProps): boolean {
    const { onOpen } = this.props;
    return props.onOpen !== onOpen || JSON.stringify(props) !== JSON.stringify(this.props);
  }

  render({ row, isApart, onOpen, canGrow }: MemberProps): JSX.Element {
    const { subject, name, symbol } = row;
    const at = "at" in subject ? subject.at : null;
    return (
      <li
        class={`${subject.kind} ${isApart ? "apart" : ""}`}
        style={{ "--depth": row.depth, ...(row.nation && inColoursOf(row.nation)) }}
        {...{ "data-line": row.line, [`data-${subject.kind}`]: at }}
      >
        <button type="button" class="member" disabled={!onOpen} onClick={() => onOpen?.(subject)}>
          {symbol && <ArmSymbol symbol={symbol} />}
          <span>
            <b>{name}</b> <small>{row.about}</small>
          </span>{" "}
          <span class="figure">{row.points ?? (symbol && "?")}</span>
        </button>
        {onOpen && canGrow && subject.kind === "formation" && (
          <button
            type="button"
            class="plus"
            aria-label={`Add to ${name}`}
            onClick={() => onOpen({ kind: "new-unit", at })}
          >
            +
          </button>
        )}
      </li>
    );
  }
}

interface Props {
  live: Live;
  /** With these two it can be edited. */
  text?: string;
  hands?: Hands | undefined;
}

export function Rows({ live, text = "", hands }: Props): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  // A row that is not redrawn must still tap the latest hands.
  const latest = useRef(hands);
  latest.current = hands;
  const open = useRef((subject: Subject) => latest.current?.open(subject)).current;
  const hasOthers = hands && live.remarks.some((remark) => remark.has_other_readings);
  const reply = useReply(quick, "readings", hasOthers ? { list: forEngine({ text }) } : null);
  const readings = new Map(reply?.isStale ? [] : reply?.answer);

  const all = live.army?.rows ?? [];
  const shown = showsAll ? all : all.slice(0, MOST_SHOWN);
  let depth = 0;
  const draw = (row: Row, index: number): JSX.Element => {
    if (row.shows === "doubt") {
      const remark = live.remarks[row.remark ?? -1];
      const others = readings.get(row.line) ?? [];
      return <Doubt key={index} row={row} remark={remark} others={others} hands={hands} />;
    }
    const isApart = row.depth < depth;
    depth = row.depth;
    return <Member key={index} row={row} isApart={isApart} onOpen={hands && open} canGrow />;
  };
  return (
    <>
      <ul class="rows">{shown.map(draw)}</ul>
      {shown.length < all.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show all {all.length} rows
        </button>
      )}
    </>
  );
}
