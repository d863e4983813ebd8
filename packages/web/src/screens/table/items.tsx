import { counted } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { Minus } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { usePlayersCommands } from "../../commands/offered/use-players-commands.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { useEachPress } from "../../parts/use-each-press.ts";

function UseOne({ party, item, name }: { party: string; item: string; name: string }): ReactNode {
  const { pastDay } = useCampaign();
  const { sendOrToast } = useSend();
  const press = useEachPress(() => sendOrToast({ type: "use", party, item, day: pastDay }));
  return (
    <button type="button" className="icon" aria-label={`Use one: ${name}`} data-tally onClick={press}>
      <Minus />
    </button>
  );
}

/** What is counted besides food and water, each with a tally mark's worth of a button. */
export function Items({ party }: { party: PartyView }): ReactNode {
  const { runsGame } = useCampaign();
  const mayUse = usePlayersCommands("party", party.id).includes("use") || runsGame;
  const kinds = party.itemKinds.filter(({ count }) => count !== null);
  if (kinds.length === 0) return null;
  return (
    <ul className="row items" aria-label="Items">
      {kinds.map(({ id, name, count, daysLeft }) => (
        <li key={id} className="bar" data-low={count === 0 || daysLeft === 0}>
          {name} <strong>{count || "none left"}</strong>
          {!!count && daysLeft !== null && <small>{counted(daysLeft, "day")}</small>}
          {mayUse && !!count && <UseOne party={party.id} item={id} name={name} />}
        </li>
      ))}
    </ul>
  );
}
