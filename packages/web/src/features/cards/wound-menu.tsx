import type { Sheet } from "@waybread/projections";
import { Minus } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Menu } from "../../parts/menu.tsx";

const SMALL_WOUNDS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8];

/** On a phone, most wounds are two taps and no keyboard. */
export function WoundMenu({ sheet: { id, name } }: { sheet: Sheet }): ReactNode {
  const { pastDay: day } = useCampaign();
  const { sends } = useSend();
  const openForm = useCommandForm();
  const wounds = SMALL_WOUNDS.map((hp) => sends(`${hp} damage`, { type: "damage", character: id, hp, day }));
  const other = { title: "Another amount…", run: () => openForm("damage", { characters: [id] }) };
  return (
    <Menu title={`Wound ${name}`} className="icon wound" items={[...wounds, other]}>
      <Minus />
    </Menu>
  );
}
