import { isMetric, type Leg, MILES_IN_A_KILOMETRE, readLegs, terrain } from "@waybread/core";
import { Plus, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { Button, IconButton } from "../../parts/button.tsx";
import { type Bound, bind } from "../../parts/fields.ts";
import { Checkbox, NumberInput, Select } from "../../parts/inputs.tsx";
import { optionsFor } from "../../parts/wording.ts";

export const TERRAINS = optionsFor(terrain.options);

/** Its `miles` are in the campaign's own unit. */
type TypedLeg = Partial<Leg>;

export function LegsInput({ value, onChange }: Bound<string | readonly TypedLeg[]>): ReactNode {
  const { campaign, party } = useCampaign();
  const metric = isMetric(campaign.rules);
  const times =
    (factor: number, digits: number) =>
    (leg: TypedLeg): TypedLeg =>
      metric ? { ...leg, miles: leg.miles && Number((leg.miles * factor).toFixed(digits)) } : leg;
  const given = typeof value === "string" ? readLegs(value, metric) : value;
  const [legs, setLegs] = useState(
    given?.map(times(1 / MILES_IN_A_KILOMETRE, 2)) ?? [{ terrain: party?.terrain ?? undefined }],
  );
  function change(next: TypedLeg[]): void {
    setLegs(next);
    onChange(next.map(times(MILES_IN_A_KILOMETRE, 3)));
  }
  return (
    <div className="group stack">
      {legs.map((leg, place) => {
        const field = bind(leg, (typed) => change(legs.with(place, typed)));
        return (
          <fieldset key={place} className="row leg" aria-label={`Leg ${place + 1}`}>
            <NumberInput title={metric ? "Kilometres" : "Miles"} required min={0} step="any" {...field("miles")} />
            <Select title="Terrain" blank="Any" options={TERRAINS} {...field("terrain")} />
            <NumberInput title="Own rate" placeholder="×" min={0} step="any" {...field("rate")} />
            <Checkbox title="Road" {...field("road")} />
            {legs.length > 1 && (
              <IconButton title="Remove this leg" icon={<X />} run={() => change(legs.toSpliced(place, 1))} />
            )}
          </fieldset>
        );
      })}
      <Button className="link" icon={<Plus />} title="Add a leg" run={() => change([...legs, {}])} />
    </div>
  );
}
