import { counted, spanText } from "@waybread/core";
import type { PartyView } from "@waybread/projections";
import { Hand } from "lucide-react";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import type { CommandInput } from "../../commands/offered/command-input.ts";
import { keepStop, useLastStop } from "../../commands/sending/last-stop.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { ActionButton } from "../../features/quick-entry/actions-on-show.tsx";

function lengthOf(command: CommandInput): string {
  const units = command.type.replace("pass-", "");
  const count = Number(command[units]);
  return units === "minutes" ? spanText(Math.round(60 * count)) : counted(count, units.replace(/s$/, ""));
}

/** Why time has stopped, with the offer to go on with the rest. */
export function StopNotice({ party }: { party: PartyView }): ReactNode {
  const { campaign, runsGame } = useCampaign();
  const stop = useLastStop(campaign.id, party.id);
  const { sendOrToast } = useSend();
  if (!stop || !runsGame) return null;
  // The odd seconds of a turn in which rounds went by are not worth a button.
  const rest = Number(stop.remaining?.minutes) < 1 ? undefined : stop.remaining;
  return (
    <section className="notice warning" role="alert" aria-label="Time has stopped">
      <Hand /> <p>{stop.reason}</p>
      <div className="row">
        {rest && <ActionButton title={`Go on for ${lengthOf(rest)}`} run={() => sendOrToast(rest, false)} />}
        <ActionButton className="quiet" title={rest ? "Stay here" : "Noted"} run={() => keepStop(undefined)} />
      </div>
    </section>
  );
}
