// A panel's words and buttons, as the engine sends them.

import type { JSX } from "preact";
import type { Does, Section, Tap } from "../engine/types";

interface Props {
  sections: Section[];
  onTap: (does: Does) => void;
}

export function Sections({ sections, onTap }: Props): JSX.Element {
  const button = ({ label, does, tone, is_chosen }: Tap, index: number): JSX.Element => (
    <button
      key={index}
      type="button"
      class={tone}
      aria-pressed={is_chosen ?? undefined}
      onClick={() => onTap(does)}
    >
      {label}
    </button>
  );
  const draw = (
    { heading, is_folded, lines, numbers, taps }: Section,
    index: number,
  ): JSX.Element => {
    const [Whole, Heading] = is_folded
      ? (["details", "summary"] as const)
      : (["fieldset", "legend"] as const);
    return (
      <Whole key={index} class="section">
        {heading && <Heading>{heading}</Heading>}
        {lines.length > 0 && <p>{lines.join(" ")}</p>}
        {numbers.length > 0 && <div class="chips">{numbers.map(button)}</div>}
        {taps.length > 0 && <div class="row filled">{taps.map(button)}</div>}
      </Whole>
    );
  };
  return <>{sections.map(draw)}</>;
}
