import { LIMITS } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { refresh } from "../../client/cache.ts";
import { call } from "../../client/call.ts";
import { useSend } from "../../commands/sending/use-send.tsx";
import { WebhookForm } from "../../features/sessions/discord.tsx";
import { Form } from "../../parts/form.tsx";
import { TextInput } from "../../parts/inputs.tsx";

function Discord(): ReactNode {
  const { id, sessions } = useCampaign().campaign;
  const webhook = useRead("discord", {}).data?.webhook;
  if (!webhook || (webhook === "none" && sessions === 0)) return null;
  const disconnect = (): Promise<void> => call("disconnectDiscord", { campaign: id }).then(() => refresh(id));
  return (
    <section className="panel stack">
      <h2>Discord</h2>
      {webhook === "gone" && (
        <p className="notice warning">Discord no longer knows this campaign's webhook. Connect a new one.</p>
      )}
      {webhook === "connected" ? (
        <Form verb="Disconnect" submit={disconnect}>
          <p>A channel is connected. A GM can post a session's recap to it.</p>
        </Form>
      ) : (
        <WebhookForm />
      )}
    </section>
  );
}

export function CampaignSettings(): ReactNode {
  const { campaign } = useCampaign();
  const { send } = useSend();
  const [name, setName] = useState<string | undefined>(campaign.name);
  return (
    <>
      <section className="panel">
        <Form verb="Rename" submit={() => send({ type: "rename-campaign", name })}>
          <TextInput
            title="The campaign's name"
            help="Links to it keep working."
            required
            maxLength={LIMITS.nameLength}
            value={name}
            onChange={setName}
          />
        </Form>
      </section>
      <Discord />
    </>
  );
}
