// Each line's points, in a margin on its right.

import {
  type Extension,
  RangeSet,
  StateEffect,
  StateField,
  type Text,
  type TransactionSpec,
} from "@codemirror/state";
import { GutterMarker, gutter } from "@codemirror/view";
import type { Row } from "../engine/types";

class Points extends GutterMarker {
  constructor(readonly shown: string) {
    super();
  }

  override eq(other: Points): boolean {
    return other.shown === this.shown;
  }

  override toDOM(): Node {
    return document.createTextNode(this.shown);
  }
}

const setPoints = StateEffect.define<RangeSet<Points>>();

const points = StateField.define<RangeSet<Points>>({
  create: () => RangeSet.empty,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setPoints))?.value ?? old.map(changes),
});

export const pointsBeside: Extension = [
  points,
  gutter({ class: "cm-points", side: "after", markers: (view) => view.state.field(points) }),
];

/** A line that has no price yet shows a question mark. */
export function showPoints(rows: Row[], doc: Text): TransactionSpec {
  const byLine = new Map<number, number | null>();
  for (const row of rows.filter(({ line }) => line <= doc.lines)) {
    const soFar = byLine.get(row.line);
    if (row.shows === "member" && row.subject.kind === "unit")
      byLine.set(row.line, row.points === null ? null : row.points + (soFar ?? 0));
    else if (row.shows === "doubt" && soFar === undefined) byLine.set(row.line, null);
  }
  const markers = [...byLine].map(([line, sum]) =>
    new Points(`${sum ?? "?"}`).range(doc.line(line).from),
  );
  return { effects: setPoints.of(RangeSet.of(markers, true)) };
}
