import type { Sheet } from "@waybread/projections";
import type { ReactNode } from "react";

interface CharacterPickerProps {
  readonly title: string;
  readonly offered: readonly Sheet[];
  readonly whenEmpty?: string | undefined;
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
}

export function CharacterPicker({ title, offered, whenEmpty, chosen, onChange }: CharacterPickerProps): ReactNode {
  const all = offered.every(({ id }) => chosen.includes(id));
  return (
    <fieldset className="chips">
      <legend>{title}</legend>
      {offered.length === 0 && <small>{whenEmpty ?? "There is nobody to choose from."}</small>}
      {offered.map(({ id, name }) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={chosen.includes(id)}
            onChange={({ target }) => onChange(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))}
          />
          {name}
        </label>
      ))}
      {offered.length > 2 && (
        <button type="button" className="link" onClick={() => onChange(all ? [] : offered.map(({ id }) => id))}>
          {all ? "Nobody" : "Everyone"}
        </button>
      )}
    </fieldset>
  );
}
