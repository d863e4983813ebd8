import type { ReactNode } from "react";
import { NumberInput } from "../parts/inputs.tsx";

export type Days = { readonly fromDay?: number; readonly toDay?: number };

export function DayRange({ days, onChange }: { days: Days; onChange: (days: Days) => void }): ReactNode {
  return (
    <>
      <NumberInput
        title="From day"
        min={1}
        value={days.fromDay}
        onChange={(fromDay) => onChange({ ...days, fromDay })}
      />
      <NumberInput title="To day" min={1} value={days.toDay} onChange={(toDay) => onChange({ ...days, toDay })} />
    </>
  );
}
