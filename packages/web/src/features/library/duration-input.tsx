import { type ReactNode, useState } from "react";
import { TextInput } from "../../parts/inputs.tsx";

const NIGHT = "night";
const UNITS = ["round", "turn", "minute", "hour", "day"];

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
  const [, written = "1", unit = NIGHT] = /^(.*?) ?(round|turn|minute|hour|day)s?$/i.exec(value.trim()) ?? [];
  const [count, setCount] = useState(written);
  function change(typed: string, of: string): void {
    setCount(typed);
    onChange(of === NIGHT ? NIGHT : `${typed.trim()} ${of}${typed.trim() === "1" ? "" : "s"}`);
  }
  return (
    <div className="bar with-unit">
      <TextInput
        title={title}
        fault={fault && "Give a number, or dice such as 1d4."}
        disabled={unit === NIGHT}
        value={unit === NIGHT ? "—" : count}
        onChange={(typed = "") => change(typed, unit.toLowerCase())}
      />
      <select
        aria-label={`${title}: unit`}
        value={unit.toLowerCase()}
        onChange={({ target }) => change(count, target.value)}
      >
        {UNITS.map((each) => (
          <option key={each} value={each}>
            {count === "1" ? each : `${each}s`}
          </option>
        ))}
        <option value={NIGHT}>{night}</option>
      </select>
    </div>
  );
}
