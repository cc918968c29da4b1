import type { JSX } from "preact";
import type { Scenario, Terms } from "../engine/types";
import { NumberField, Select, type Typed, typed } from "../parts/fields";

const OWN_RATIO = "ratio";

type Basis = Scenario | typeof OWN_RATIO;

/** The rules give each scenario its ratio. */
const SCENARIOS: [Basis, string][] = [
  ["encounter", "An encounter"],
  ["open", "An attack in the open"],
  ["fortified", "An attack on a fortified position"],
  [OWN_RATIO, "A ratio of our own"],
];

export interface TypedTerms {
  scenario: Basis;
  attacker: Typed;
  defender: Typed;
  tolerance: Typed;
}

export const USUAL_TERMS: TypedTerms = {
  scenario: "encounter",
  attacker: typed(3),
  defender: typed(2),
  tolerance: typed(null),
};

/** `null` while a number is missing or mistyped. */
export function agreed({ scenario, attacker, defender, tolerance }: TypedTerms): Terms | null {
  if (!tolerance.isSound) return null;
  if (scenario !== OWN_RATIO) return { scenario, ratio: null, tolerance: tolerance.number };
  if (!attacker.number || !defender.number) return null;
  return {
    scenario: "encounter",
    ratio: [attacker.number, defender.number],
    tolerance: tolerance.number,
  };
}

export function TermsForm({
  terms,
  onChange,
}: {
  terms: TypedTerms;
  onChange: (terms: TypedTerms) => void;
}): JSX.Element {
  const change = (changed: Partial<TypedTerms>): void => onChange({ ...terms, ...changed });
  return (
    <>
      <Select
        label="Scenario"
        value={terms.scenario}
        options={SCENARIOS}
        onChange={(scenario) => change({ scenario })}
      />
      {terms.scenario === OWN_RATIO && (
        <div class="fields">
          <NumberField
            label="Attacker's part"
            value={terms.attacker}
            least={1}
            most={1000}
            onChange={(attacker) => change({ attacker })}
          />
          <NumberField
            label="Defender's part"
            value={terms.defender}
            least={1}
            most={1000}
            onChange={(defender) => change({ defender })}
          />
        </div>
      )}
      <NumberField
        label="Tolerance, per cent"
        hint="as the rules say"
        value={terms.tolerance}
        least={0}
        most={100}
        onChange={(tolerance) => change({ tolerance })}
      />
    </>
  );
}
