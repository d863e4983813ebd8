import type { Sheet } from "@waybread/projections";
import type { ReactNode } from "react";
import { isAlive, optionsOf } from "../../campaign/open-campaign.ts";
import { Button } from "../../parts/button.tsx";
import { Chips } from "../../parts/chips.tsx";

interface CharacterPickerProps {
  readonly title: string;
  readonly offered: readonly Sheet[];
  readonly whenEmpty?: string | undefined;
  readonly chosen: readonly string[];
  readonly onChange: (chosen: string[]) => void;
}

export function CharacterPicker({ title, offered, whenEmpty, chosen, onChange }: CharacterPickerProps): ReactNode {
  const living = offered.filter(isAlive).map(({ id }) => id);
  const all = living.every((id) => chosen.includes(id));
  return (
    <Chips title={title} options={optionsOf(offered)} value={chosen} onChange={onChange}>
      {offered.length === 0 && <small>{whenEmpty ?? "There is nobody to choose from."}</small>}
      {living.length > 1 && (
        <Button className="link" title={all ? "Nobody" : "Everyone"} run={() => onChange(all ? [] : living)} />
      )}
    </Chips>
  );
}
