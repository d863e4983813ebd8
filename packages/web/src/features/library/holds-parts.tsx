import { afflictionName, type Stage } from "@waybread/core";
import type { ReactNode } from "react";
import { optionsFor } from "../../parts/wording.ts";
import { Figure, type Path, Several, useField, Words } from "./draft-inputs.tsx";
import { type Part, PartGroup } from "./parts.tsx";

const BLOCKS = [
  { value: "hp", title: "Hit points" },
  { value: "abilities", title: "Ability scores" },
  { value: "exhaustion", title: "Exhaustion" },
];

/** What holds for as long as a stage lasts. */
export function HoldsParts({ at }: { at: Path }): ReactNode {
  const { conditions = [], untilHurt = [] } = useField<Stage["holds"]>(at).value ?? {};
  const held = [...new Set([...conditions, ...untilHurt])];
  const of = (...fields: string[]): Path => [...at, ...fields];
  const parts: Part[] = [
    {
      title: "Conditions",
      starts: { conditions: [] },
      along: ["untilHurt"],
      inputs: <Several at={of("conditions")} title="They are" options={optionsFor(afflictionName.options)} />,
    },
    {
      title: "A wound ends a condition",
      starts: { untilHurt: [] },
      isUseless: conditions.length === 0,
      inputs: <Several at={of("untilHurt")} title="Ended by a wound" options={optionsFor(held)} />,
    },
    {
      title: "A penalty on all rolls",
      starts: { penalty: -1 },
      inputs: <Figure at={of("penalty")} title="Penalty on all rolls" />,
    },
    {
      title: "Rest does not mend…",
      starts: { blocks: ["hp"] },
      inputs: <Several at={of("blocks")} title="Rest does not mend" options={BLOCKS} />,
    },
    {
      title: "More food or water needed",
      starts: { needs: { water: 2 } },
      inputs: (
        <div className="fields">
          <Figure at={of("needs", "food")} title="Times the food" />
          <Figure at={of("needs", "water")} title="Times the water" />
        </div>
      ),
    },
    {
      title: "A reminder on the card",
      starts: { say: "" },
      inputs: <Words at={of("say")} title="A reminder on the card" />,
    },
  ];
  return <PartGroup title="While it lasts" at={at} parts={parts} />;
}
