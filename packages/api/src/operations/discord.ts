import { OWNER, recap, refuse } from "@waybread/projections";
import { inMessages } from "@waybread/service/files/out/messages.ts";
import { recapText } from "@waybread/service/files/out/recap-text.ts";
import { editedText } from "@waybread/service/operations/marches.ts";
import { CAMPAIGN } from "@waybread/service/operations/operation.ts";
import * as z from "zod";
import { operation } from "./context.ts";

/** More would flood a channel, and keep a request open for minutes. */
const MOST_MESSAGES = 50;

export const postSchema = z.strictObject({
  text: editedText.optional(),
  again: z.boolean().optional().describe("Post all of it, even what has been posted before"),
});

export const DISCORD = {
  discord: operation("GET", `${CAMPAIGN}/discord`, {
    access: "gm",
    summary: "Whether the campaign has a Discord webhook. Its address is never shown",
    answer: z.object({ webhook: z.enum(["none", "connected", "gone"]) }),
    run: async ({ campaign }, { webhooks }) => ({ webhook: await webhooks.status(campaign) }),
  }),
  connectDiscord: operation("PUT", `${CAMPAIGN}/discord`, {
    access: "gm",
    summary: "Keep a Discord webhook's address, in place of any other. Nothing is posted",
    body: z.strictObject({ url: z.string().max(1_000) }),
    run: ({ campaign, body }, { webhooks, caller }) => webhooks.connect(campaign, body.url, caller.id),
  }),
  disconnectDiscord: operation("DELETE", `${CAMPAIGN}/discord`, {
    access: "gm",
    summary: "Erase the webhook's address",
    run: ({ campaign }, { webhooks }) => webhooks.disconnect(campaign),
  }),
  postRecap: operation("POST", `${CAMPAIGN}/sessions/:id/post`, {
    access: "gm",
    summary: "Post a session's recap to Discord, or go on with a post that failed",
    body: postSchema.nullish(),
    answer: z.object({ posted: z.number().describe("This time"), messages: z.number() }),
    async run({ campaign, id, body }, { ledger, webhooks, playersOf }) {
      const players = await playersOf?.(campaign);
      const story = await ledger.read(OWNER, {}, (view) => recap(view, id, players));
      const messages = inMessages(body?.text ?? recapText(story));
      if (messages.length > MOST_MESSAGES) {
        refuse(
          `That would be ${messages.length} messages, and at most ${MOST_MESSAGES} are posted. Edit it down first.`,
        );
      }
      const webhook =
        (await webhooks.of(campaign)) ?? refuse("This campaign has no Discord webhook. Connect one first.");
      return { posted: await webhook.post(story.id, messages, body?.again ?? false), messages: messages.length };
    },
  }),
};
