// Inputs for what a party carries.

import { type Field, inShownUnits, numberIn, type Provision } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { type ReactNode, useState } from "react";
import { optionsOf, useCampaign } from "../../campaign/open-campaign.ts";
import { type Bound, bindSparse } from "../../parts/fields.ts";
import { type Controlled, FieldGroup, NumberInput, Select, TextInput, WithUnit } from "../../parts/inputs.tsx";

interface ProvisionInputProps extends Bound<number | string> {
  readonly field: Field;
  readonly provision: Provision;
  readonly hasFocus: boolean;
}

/** The first of each is what the ledger keeps. */
const UNITS: Record<Provision, readonly [string, ...string[]]> = {
  food: ["lb", "rations", "days", "weeks", "kg"],
  water: ["pints", "waterskins", "gallons", "litres", "days"],
};

/** A number with its unit beside it. A unit that is typed after the number wins. */
export function ProvisionInput({ provision, field, value, hasFocus, onChange }: ProvisionInputProps): ReactNode {
  const { rules } = useCampaign().campaign;
  const [kept] = UNITS[provision];
  const units = UNITS[provision].map((value) => ({ value, title: value }));
  const [, shown] = inShownUnits(0, provision, rules);
  const [typed, setTyped] = useState({ text: value?.toString(), unit: value === undefined ? shown : kept });
  function change(next: typeof typed): void {
    setTyped(next);
    const text = next.text?.trim();
    const number = text ? numberIn(text) : undefined;
    onChange(number === undefined ? text || undefined : next.unit === kept ? number : `${number} ${next.unit}`);
  }
  return (
    <WithUnit
      title={`Unit (${field.name})`}
      units={units}
      value={typed.unit}
      onChange={(unit) => change({ ...typed, unit })}
    >
      <TextInput
        title={field.title}
        name={field.name}
        data-first={hasFocus || undefined}
        // A phone's digits have no minus sign.
        inputMode={(field.least ?? 0) < 0 ? "text" : "decimal"}
        placeholder={field.help?.includes("A day's need") ? "A day's need" : undefined}
        value={typed.text}
        onChange={(text) => change({ ...typed, text })}
      />
    </WithUnit>
  );
}

function useItemKinds(): PartyView["itemKinds"] {
  const { party, parties } = useCampaign();
  return (party ?? parties[0])?.itemKinds ?? [];
}

export function ItemSelect(props: Controlled<string> & { blank?: string }): ReactNode {
  return <Select {...props} options={optionsOf(useItemKinds())} />;
}

/** A number for each kind of item. */
export function ItemCounts({
  title,
  min,
  value = {},
  onChange,
}: Controlled<Record<string, number>> & { min?: number }): ReactNode {
  const field = bindSparse(value, onChange);
  return (
    <FieldGroup title={title}>
      {useItemKinds().map(({ id, name }) => (
        <NumberInput key={id} title={name} min={min} {...field(id)} />
      ))}
    </FieldGroup>
  );
}
