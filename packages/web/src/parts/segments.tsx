import { type ReactNode, useId } from "react";
import type { Option } from "./inputs.tsx";

interface SegmentsProps<Value> {
  readonly title: string;
  readonly options: readonly Option<Value>[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** A few choices side by side, one of them always taken. */
export function Segments<Value>({ title, options, value, onChange }: SegmentsProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="chips" role="radiogroup" aria-label={title}>
      {options.map((option) => (
        <label key={option.title}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          {option.title}
        </label>
      ))}
    </div>
  );
}
