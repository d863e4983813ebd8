import { type ReactNode, useState } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { refresh } from "../../client/cache.ts";
import { call } from "../../client/call.ts";
import { Form } from "../../parts/form.tsx";
import { TextInput } from "../../parts/inputs.tsx";

export function WebhookForm(): ReactNode {
  const { id } = useCampaign().campaign;
  const [url, setUrl] = useState<string>();
  async function submit(): Promise<true> {
    await call("connectDiscord", { campaign: id, body: { url: url ?? "" } });
    setUrl(undefined);
    await refresh(id);
    return true;
  }
  return (
    <Form verb="Connect" submit={submit}>
      <div className="fields">
        <TextInput
          title="Webhook address"
          help="In the channel's settings on Discord: Integrations, Webhooks, Copy Webhook URL. It is never shown again, and nothing is posted until a GM asks."
          required
          value={url}
          onChange={setUrl}
        />
      </div>
    </Form>
  );
}
