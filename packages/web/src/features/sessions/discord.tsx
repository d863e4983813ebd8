import { counted } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { useCampaign, useRead } from "../../campaign/open-campaign.ts";
import { refresh } from "../../client/cache.ts";
import { call } from "../../client/call.ts";
import { Problem } from "../../client/request.ts";
import { Button } from "../../parts/button.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useAsk } from "../../parts/dialog-stack.tsx";
import { Form } from "../../parts/form.tsx";
import { TextInput } from "../../parts/inputs.tsx";
import { Notice } from "../../parts/states.tsx";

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

/** Posts exactly the text that is on show. */
export function PostButton({ session, text }: { session: string; text: string }): ReactNode {
  const { campaign } = useCampaign();
  const ask = useAsk();
  const webhook = useRead("discord", {}).data?.webhook;
  const [news, setNews] = useState<string>();

  async function post(): Promise<void> {
    try {
      const body = { text, again: news !== undefined };
      const { posted } = await call("postRecap", { campaign: campaign.id, id: session, body });
      setNews(`Posted ${counted(posted, "message")} to Discord.`);
    } catch (error) {
      const isPosted = error instanceof Problem && error.status === 409;
      // After a failure, the next try goes on from where this one stopped.
      setNews(isPosted ? error.message : undefined);
      void refresh(campaign.id);
      if (!isPosted) throw error;
    }
  }
  const connect = (): unknown =>
    ask(() => (
      <Dialog title="Connect a Discord channel">
        <WebhookForm />
      </Dialog>
    ));
  if (!webhook) return null;
  if (webhook !== "connected") {
    const isGone = webhook === "gone";
    return (
      <Notice tone={isGone && "warning"} role="status" buttons={<Button title="Connect Discord…" run={connect} />}>
        {isGone
          ? "Discord no longer knows this campaign's webhook: it may have been deleted."
          : "Waybread can also post it for you."}
      </Notice>
    );
  }
  return (
    <Form
      verb={news ? "Post it again" : "Post to Discord"}
      submit={post}
      otherButtons={
        <p role="status" style={{ alignSelf: "center" }}>
          {news}
        </p>
      }
    />
  );
}
