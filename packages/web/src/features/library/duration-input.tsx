import { TIME_UNITS } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { TextInput, WithUnit } from "../../parts/inputs.tsx";

const NIGHT = "night";
const COUNT_AND_UNIT = new RegExp(`^(.*?) ?(${TIME_UNITS.join("|")})s?$`, "i");

interface DurationInputProps {
  readonly title: string;
  /** What "night" means here: "Night", or "Until night". */
  readonly night: string;
  readonly fault?: string | undefined;
  readonly value: string | undefined;
  onChange(value: string): void;
}

/** A number or dice, with its unit beside it. */
export function DurationInput({ title, night, fault, value = "", onChange }: DurationInputProps): ReactNode {
  const [, written = "1", named = NIGHT] = COUNT_AND_UNIT.exec(value.trim()) ?? [];
  const unit = named.toLowerCase();
  const [count, setCount] = useState(written);
  const counted = TIME_UNITS.map((each) => ({ value: each, title: count === "1" ? each : `${each}s` }));
  const units = [...counted, { value: NIGHT, title: night }];
  function change(typed: string, of: string): void {
    setCount(typed);
    onChange(of === NIGHT ? NIGHT : `${typed.trim()} ${of}${typed.trim() === "1" ? "" : "s"}`);
  }
  return (
    <WithUnit title={`${title}: unit`} units={units} value={unit} onChange={(of) => change(count, of)}>
      <TextInput
        title={title}
        fault={fault && "Give a number, or dice such as 1d4."}
        disabled={unit === NIGHT}
        value={unit === NIGHT ? "—" : count}
        onChange={(typed = "") => change(typed, unit)}
      />
    </WithUnit>
  );
}
