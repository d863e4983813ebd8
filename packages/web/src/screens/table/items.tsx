import { counted } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { Minus } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../shared/campaign/open-campaign.ts";
import { CommandButton } from "../../shared/sending/command-button.tsx";

/** What is counted besides food and water, each with a tally mark's worth of a button. */
export function Items({ party }: { party: PartyView }): ReactNode {
  const { runsGame, pastDay } = useCampaign();
  const kinds = party.itemKinds.filter(({ count }) => count !== null);
  if (kinds.length === 0) return null;
  return (
    <ul className="items" aria-label="Items">
      {kinds.map(({ id, name, count, daysLeft }) => (
        <li key={id} data-low={count === 0 || daysLeft === 0}>
          {name} <strong>{count || "none left"}</strong>
          {!!count && daysLeft !== null && <small>{counted(daysLeft, "day")}</small>}
          {runsGame && !!count && (
            <CommandButton
              className="icon"
              label={`Use one: ${name}`}
              command={{ type: "use", party: party.id, item: id, day: pastDay }}
            >
              <Minus />
            </CommandButton>
          )}
        </li>
      ))}
    </ul>
  );
}
