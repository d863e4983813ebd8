import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { bindSparse } from "../../parts/fields.ts";
import { type Controlled, FieldGroup } from "../../parts/inputs.tsx";
import { AmountInput } from "../../parts/parsed-inputs.tsx";

export type ByMeter = Readonly<Record<string, number | string>>;

interface MeterInputsProps extends Controlled<ByMeter> {
  /** What is wrong with one meter's amount. */
  faultOf?(id: string): string | undefined;
}

/** A box for each of the campaign's meters, and for any other that is named already. */
export function MeterInputs({ value = {}, faultOf, onChange, ...about }: MeterInputsProps): ReactNode {
  const { meters } = useCampaign().campaign;
  const [named] = useState(Object.keys(value));
  const field = bindSparse(value, onChange);
  return (
    <FieldGroup {...about}>
      {[...new Set([...named, ...meters.map(({ id }) => id)])].map((id) => (
        <AmountInput
          key={id}
          title={meters.find((meter) => meter.id === id)?.label ?? id}
          fault={faultOf?.(id)}
          {...field(id)}
        />
      ))}
    </FieldGroup>
  );
}
