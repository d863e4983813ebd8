import type { PartyView } from "@waybread/projections";
import { Footprints, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useCommandForm } from "../../commands/forms/use-command-form.tsx";
import type { CommandInput } from "../../commands/offered/command-input.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { type Action, Button } from "../../parts/button.tsx";
import { Menu } from "../../parts/menu.tsx";
import { label } from "../../parts/wording.ts";

const PACES = ["slow", "normal", "fast"];

/** Where they are bound, and whether they can make it. */
export function JourneyLine({ party: { id, journey } }: { party: PartyView }): ReactNode {
  const { runsGame, pastDay, go } = useCampaign();
  const [openForm, sender] = [useCommandForm(), useSend()];
  const [isExplained, explain] = useState(false);
  if (!journey) return null;
  const sends = (title: string, command: CommandInput): Action =>
    sender.sends(title, { ...command, party: id, day: pastDay });
  return (
    <div className="row journey" data-low={journey.isInDoubt}>
      {journey.isInDoubt ? <TriangleAlert /> : <Footprints />}
      <p>
        {journey.why ? (
          <Button
            title={journey.text}
            className="link"
            hint="Why?"
            aria-expanded={isExplained}
            run={() => explain(!isExplained)}
          />
        ) : (
          journey.text
        )}
        {isExplained && <small>Today's march: {journey.why}</small>}
      </p>
      {runsGame && (
        <>
          <Menu
            title={`${label(journey.pace)} pace`}
            items={PACES.map((pace) => sends(`${label(pace)} pace`, { type: "set-pace", pace }))}
          >
            <span className="pull-down">{label(journey.pace)} pace</span>
          </Menu>
          <Menu
            title="More for the journey"
            items={[
              { title: "Can we make it?", run: () => go({ screen: "/supplies" }) },
              sends("Turn back", { type: "turn-back" }),
              sends("Pack for the way there", { type: "pack", journey: "there" }),
              sends("Pack for there and back", { type: "pack", journey: "there-and-back" }),
              { title: "Miles a day…", run: () => openForm("set-pace", { focus: "milesPerDay" }) },
              { title: "Go somewhere else…", run: () => openForm("set-journey") },
              sends("End journey", { type: "end-journey" }),
            ]}
          />
        </>
      )}
    </div>
  );
}
