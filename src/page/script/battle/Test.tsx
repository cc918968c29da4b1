// A brigade's test. It comes below the brigade's rows, so that it covers none of them.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Does, TestCard } from "../engine/types";
import { Sections } from "./Sections";

interface Props {
  test: TestCard;
  onTap: (does: Does) => void;
}

export function Test({ test, onTap }: Props): JSX.Element {
  const card = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (test.is_owed) card.current?.scrollIntoView({ block: "nearest" });
  }, [test.is_owed]);
  return (
    <li class={`doubt test ${test.is_owed ? "is-owed" : ""}`} ref={card}>
      <section aria-label={test.title}>
        <h3>{test.title}</h3>
        <Sections sections={test.sections} onTap={onTap} />
      </section>
    </li>
  );
}
