// Inputs for what a party carries.

import { type Field, inShownUnits, numberIn, type Provision } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { NumberInput, Select, TextInput, WithUnit } from "../../parts/inputs.tsx";

interface InputProps<Value> {
  readonly field: Field;
  readonly value: Value | undefined;
  readonly hasFocus: boolean;
  onChange(value: unknown): void;
}

/** The first of each is what the ledger keeps. */
const UNITS: Record<Provision, readonly [string, ...string[]]> = {
  food: ["lb", "rations", "days", "weeks", "kg"],
  water: ["pints", "waterskins", "gallons", "litres", "days"],
};

/** A number with its unit beside it. A unit that is typed after the number wins. */
export function ProvisionInput({
  provision,
  field,
  value,
  hasFocus,
  onChange,
}: InputProps<number | string> & { provision: Provision }): ReactNode {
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

export function ItemSelect({ field, value, onChange }: InputProps<string>): ReactNode {
  const { party, parties } = useCampaign();
  const options = ((party ?? parties[0])?.itemKinds ?? []).map(({ id, name }) => ({ value: id, title: name }));
  const { title, help, required } = field;
  return <Select {...{ title, help, options, value, onChange }} blank={required ? undefined : "—"} />;
}

/** A number for each kind of item. */
export function ItemCounts({ field, value = {}, onChange }: InputProps<Record<string, number | null>>): ReactNode {
  const { party, parties } = useCampaign();
  function change(item: string, count: number | undefined): void {
    const given = Object.entries({ ...value, [item]: count }).filter(([, each]) => each !== undefined);
    onChange(given.length > 0 ? Object.fromEntries(given) : undefined);
  }
  return (
    <fieldset className="group">
      <legend>{field.title}</legend>
      <div className="fields">
        {(party ?? parties[0])?.itemKinds.map(({ id, name }) => (
          <NumberInput
            key={id}
            title={name}
            min={field.least}
            value={Object.hasOwn(value, id) ? (value[id] ?? undefined) : undefined}
            onChange={(count) => change(id, count)}
          />
        ))}
      </div>
    </fieldset>
  );
}
