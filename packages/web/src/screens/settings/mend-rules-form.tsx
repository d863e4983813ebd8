import { type ReactNode, useState } from "react";
import { DayInput } from "../../shared/campaign/day-input.tsx";
import { useCampaign } from "../../shared/campaign/open-campaign.ts";
import { Form } from "../../shared/parts/form.tsx";
import { useSend } from "../../shared/sending/use-send.tsx";

/** Only for a campaign with days from before an upgrade. */
export function MendRulesForm(): ReactNode {
  const { campaign } = useCampaign();
  const { send } = useSend();
  const [day, setDay] = useState<number | undefined>(1);
  if (!campaign.commands.includes("mend-rules")) return null;
  return (
    <div className="panel">
      <h2>Apply mended rules</h2>
      <Form verb="Preview the mended past" submit={() => send({ type: "mend-rules", day: day ?? 1 }, true)}>
        <p className="soft">
          Waybread has mended some rules since this campaign began. New days use them, and earlier days stay as they
          were played. You can play those again too, with the same dice. That may change who lived, and you can undo it.
        </p>
        <div className="fields roomy">
          <DayInput title="From day" value={day} onChange={setDay} min={1} max={campaign.latestDay} />
        </div>
      </Form>
    </div>
  );
}
