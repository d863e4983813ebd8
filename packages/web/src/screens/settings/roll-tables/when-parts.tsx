import { isSameSeason } from "@waybread/core";
import type { ReactNode } from "react";
import { useCampaign } from "../../../campaign/open-campaign.ts";
import { TERRAINS } from "../../../commands/forms/legs-input.tsx";
import { type Path, Several, useField } from "../../../features/library/draft-inputs.tsx";
import { type Part, Parts } from "../../../features/library/parts.tsx";
import { NamesInput } from "../../../parts/parsed-inputs.tsx";
import { optionsFor } from "../../../parts/wording.ts";

export function useSeasons(): string[] {
  return [...new Set(useCampaign().campaign.calendar?.seasons?.map(({ name }) => name))];
}

/** The seasons, terrains and places that a table or a row is for. */
export function WhenParts({ at }: { at: Path }): ReactNode {
  const { value: chosen = [] } = useField<string[]>([...at, "season"]);
  const known = useSeasons().filter((name) => !chosen.some((each) => isSameSeason(each, name)));
  const all = useSeasons().map((name) => chosen.find((each) => isSameSeason(each, name)) ?? name);
  const seasons = optionsFor([...new Set([...all, ...chosen])]);
  const parts: Part[] = [
    {
      title: "Some seasons",
      starts: { season: [] },
      isUseless: known.length === 0,
      inputs: <Several at={[...at, "season"]} title="Only in these seasons" options={seasons} />,
    },
    {
      title: "Some terrains",
      starts: { terrain: [] },
      inputs: <Several at={[...at, "terrain"]} title="Only in these terrains" options={TERRAINS} />,
    },
    {
      title: "Some places",
      starts: { place: [] },
      inputs: (
        <NamesInput title="Only at these places" help="With commas between" {...useField<string[]>([...at, "place"])} />
      ),
    },
  ];
  return <Parts at={at} parts={parts} adds="Only in…" />;
}
