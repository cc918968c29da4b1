import type { JSX } from "preact";
import type { GameView, Scenario, Terms } from "../engine/types";
import { NumberField, Select } from "../parts/fields";

const OWN_RATIO = "ratio";

type Basis = Scenario | typeof OWN_RATIO;

const SCENARIOS: [Scenario, string][] = [
  ["encounter", "An encounter"],
  ["open", "An attack in the open"],
  ["fortified", "An attack on a fortified position"],
];

interface Props {
  terms: Terms;
  /** The rules give each scenario its ratio. */
  ratios: GameView["scenarios"];
  onChange: (terms: Terms) => void;
}

export function TermsForm({ terms, ratios, onChange }: Props): JSX.Element {
  const { ratio } = terms;
  const option = ([scenario, words]: [Scenario, string]): [Basis, string] => {
    const own = new Map(ratios).get(scenario);
    return [scenario, own ? `${words}, ${own}` : words];
  };
  const choose = (basis: Basis): void =>
    onChange(
      basis === OWN_RATIO
        ? { ...terms, ratio: [3, 2] }
        : { ...terms, scenario: basis, ratio: null },
    );
  return (
    <>
      <Select
        label="Scenario"
        value={ratio ? OWN_RATIO : terms.scenario}
        options={[...SCENARIOS.map(option), [OWN_RATIO, "A ratio of our own"]]}
        onChange={choose}
      />
      {ratio && (
        <div class="fields">
          <NumberField
            label="Attacker's part"
            value={ratio[0]}
            least={1}
            most={1000}
            onChange={(part) => part && onChange({ ...terms, ratio: [part, ratio[1]] })}
          />
          <NumberField
            label="Defender's part"
            value={ratio[1]}
            least={1}
            most={1000}
            onChange={(part) => part && onChange({ ...terms, ratio: [ratio[0], part] })}
          />
        </div>
      )}
      <NumberField
        label="Tolerance, per cent"
        hint="as the rules say"
        value={terms.tolerance}
        least={0}
        most={100}
        onChange={(tolerance) => onChange({ ...terms, tolerance })}
      />
    </>
  );
}
