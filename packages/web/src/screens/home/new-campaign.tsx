import { LIMITS, type Rules } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { call } from "../../client/call.ts";
import { later } from "../../client/later.tsx";
import { ABOUT_NO_HUNGER, GAMES } from "../../commands/forms/games.precomputed.ts";
import { withGame } from "../../commands/forms/house-rules.ts";
import { Form } from "../../parts/form.tsx";
import { Checkbox, TextInput } from "../../parts/inputs.tsx";

const RulesFields = later(async () => (await import("../../commands/forms/rules-fields.tsx")).RulesFields);

export function NewCampaign({ onMade }: { onMade: (made: { id: string }) => void }): ReactNode {
  const [name, setName] = useState<string>();
  const [rules, setRules] = useState<Rules>(GAMES["5e"].rules);
  const isLeft = rules.sustenance === "none";
  const leave = (): void => setRules({ ...rules, sustenance: isLeft ? GAMES[rules.preset].rules.sustenance : "none" });
  const submit = (): Promise<void> => call("startCampaign", { body: { name: name ?? "", rules } }).then(onMade);
  return (
    <section className="panel stack">
      <h2>Begin a campaign</h2>
      <Form verb="Begin" submit={submit}>
        <TextInput title="Campaign name" required maxLength={LIMITS.nameLength} value={name} onChange={setName} />
        <fieldset className="presets">
          <legend>Which game do you play?</legend>
          {Object.entries(GAMES).map(([preset, { title, rules: usual, aboutHunger, aboutTheRest }]) => (
            <label key={preset} className="check">
              <input
                type="radio"
                name="preset"
                checked={rules.preset === preset}
                onChange={() => setRules(withGame(rules, usual.preset))}
              />
              <span>
                <strong>{title}</strong>
                <small>
                  {!isLeft && aboutHunger} {aboutTheRest}
                </small>
              </span>
            </label>
          ))}
        </fieldset>
        <Checkbox title="Leave hunger and thirst to me" help={ABOUT_NO_HUNGER} value={isLeft} onChange={leave} />
        <details>
          <summary>House rules (these can be changed later)</summary>
          <div className="stack">
            <RulesFields rules={rules} onChange={setRules} />
          </div>
        </details>
      </Form>
    </section>
  );
}
