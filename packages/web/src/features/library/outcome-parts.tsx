import { ABILITIES, type HazardOutcome } from "@waybread/core";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { label } from "../../parts/wording.ts";
import { Amount, Figure, Flag, Meters, type Path, useField, Words } from "./draft-inputs.tsx";
import { type Part, PartGroup } from "./parts.tsx";

const DICE = "A number, or dice such as 2d6";

interface OutcomePartsProps {
  readonly at: Path;
  readonly title: string;
  readonly more?: Part[];
  /** A meter's own outcomes move no meter. */
  readonly isOfMeter?: true;
}

/** What befalls someone at one moment. */
export function OutcomeParts({ at, title, more = [], isOfMeter }: OutcomePartsProps): ReactNode {
  const { features } = useCampaign().campaign;
  const { value } = useField<HazardOutcome>(at);
  const of = (...fields: string[]): Path => [...at, ...fields];
  const parts: Part[] = [
    {
      title: "Damage",
      starts: { damage: "1d6" },
      along: ["halved", "drain", "nonlethal"],
      inputs: (
        <>
          <Amount at={of("damage")} title="Damage" help={DICE} />
          <div className="row flags">
            <Flag at={of("halved")} title="Halved" />
            <Flag at={of("drain")} title="Off the maximum too" />
            <Flag at={of("nonlethal")} title="Nonlethal" />
          </div>
        </>
      ),
    },
    {
      title: "Exhaustion",
      starts: { exhaustion: 1 },
      isUseless: !features.includes("exhaustion"),
      inputs: <Figure at={of("exhaustion")} title="Levels of exhaustion" help="A negative number takes away" />,
    },
    {
      title: "Ability damage",
      starts: { abilities: { con: "1d4" } },
      along: ["permanent", "untilRest", "petrifying"],
      inputs: (
        <>
          <div className="fields group">
            {ABILITIES.map((ability) => (
              <Amount key={ability} at={of("abilities", ability)} title={`${label(ability)} lost`} />
            ))}
          </div>
          <div className="row flags">
            <Flag at={of("permanent")} title="For good" />
            <Flag at={of("untilRest")} title="Until a rest" />
            {(value?.abilities?.dex || value?.petrifying) && <Flag at={of("petrifying")} title="Stone at DEX 0" />}
          </div>
        </>
      ),
    },
    {
      title: "Move a meter",
      starts: { meters: {} },
      isUseless: isOfMeter || !features.includes("meters"),
      inputs: <Meters at={of("meters")} title="Add to" help="Such as 2, -1 or 1d6" />,
    },
    ...more,
    {
      title: "A line in the journal",
      starts: { say: "" },
      inputs: <Words at={of("say")} title="A line in the journal" help="For what only the table can apply" />,
    },
    {
      title: "Healing",
      starts: { heal: "1d6" },
      inputs: <Amount at={of("heal")} title="Hit points healed" help={DICE} />,
    },
    {
      title: "Drained levels",
      starts: { levels: 1 },
      inputs: <Figure at={of("levels")} title="Levels drained" help="A negative number restores them" />,
    },
    {
      title: "A poison, round by round",
      starts: { lethality: 2 },
      along: ["halved"],
      inputs: (
        <>
          <Figure at={of("lethality")} title="Lethality of the poison" />
          <Flag at={of("halved")} title="Halved" />
        </>
      ),
    },
    { title: "Death", starts: { die: true }, inputs: <Flag at={of("die")} title="They die" /> },
  ];
  return <PartGroup title={title} at={at} parts={parts} />;
}
