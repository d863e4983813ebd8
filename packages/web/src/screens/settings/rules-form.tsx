import { PRESETS, type PresetName } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { DayInput } from "../../campaign/day-input.tsx";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { withGame } from "../../commands/forms/house-rules.ts";
import { RulesFields } from "../../commands/forms/rules-fields.tsx";
import { useSend } from "../../commands/sending/use-send.tsx";
import { Button } from "../../parts/button.tsx";
import { Form } from "../../parts/form.tsx";
import { Select } from "../../parts/inputs.tsx";

export function RulesForm(): ReactNode {
  const { campaign, pastDay } = useCampaign();
  const days = useDays();
  const { send } = useSend();
  const [rules, setRules] = useState(campaign.rules);
  const presets = Object.entries(PRESETS).map(([value, { title }]) => ({ value: value as PresetName, title }));
  return (
    <>
      <div className="panel">
        <Form
          verb="Preview the change"
          submit={() => send({ type: "set-rules", rules, day: pastDay }, true)}
          otherButtons={<Button title="Drop the house rules" run={() => setRules(PRESETS[rules.preset].rules)} />}
        >
          <p className="soft">
            New rules hold from {pastDay ? days.text(pastDay) : "the day that each character is living"}. Earlier days
            stay as they were played.
          </p>
          <div className="fields roomy">
            <Select
              title="Game"
              help="Choosing a game sets its usual rules below, and keeps your house rules."
              options={presets}
              value={rules.preset}
              onChange={(preset) => preset && setRules(withGame(rules, preset))}
            />
          </div>
          <RulesFields rules={rules} onChange={setRules} />
        </Form>
      </div>
      {campaign.commands.includes("mend-rules") && <MendRulesForm />}
    </>
  );
}

/** Only for a campaign with days from before an upgrade. */
function MendRulesForm(): ReactNode {
  const { campaign } = useCampaign();
  const { send } = useSend();
  const [day, setDay] = useState<number | undefined>(1);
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
