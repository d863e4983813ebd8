import type { ReactNode } from "react";
import { toggled } from "./fields.ts";
import type { Option } from "./inputs.tsx";

interface ChipsProps {
  readonly title: string;
  readonly options: readonly Option<string>[];
  readonly value: readonly string[] | undefined;
  readonly onChange: (chosen: string[]) => void;
  readonly children?: ReactNode;
}

/** Any number of a few choices. */
export function Chips({ title, options, value: chosen = [], onChange, children }: ChipsProps): ReactNode {
  return (
    <fieldset className="chips">
      <legend>{title}</legend>
      {options.map(({ value, title }) => (
        <label key={value}>
          <input type="checkbox" checked={chosen.includes(value)} onChange={() => onChange(toggled(chosen, value))} />
          {title}
        </label>
      ))}
      {children}
    </fieldset>
  );
}
