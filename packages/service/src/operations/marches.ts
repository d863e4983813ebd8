import * as views from "@waybread/projections";
import * as z from "zod";
import { inMessages } from "../files/out/messages.ts";
import { recapText } from "../files/out/recap-text.ts";
import { CAMPAIGN, operation } from "./operation.ts";
import { read } from "./read.ts";

export const editedText = z.string().trim().min(1).max(200_000).describe("The GM's own wording, in Discord's Markdown");
const forDiscord = z.object({
  text: z.string(),
  messages: z.array(z.string()).describe("The text, in pieces that fit Discord"),
});

function withMessages(text: string): z.output<typeof forDiscord> {
  return { text, messages: inMessages(text) };
}

export const MARCHES = {
  roster: read("/roster", {
    summary: "Everyone, where they are, and from when they are free",
    query: views.whenQuery,
    answer: z.object({ characters: z.array(views.rosterRow) }),
    look: (view, query) => ({ characters: views.roster(view, query) }),
  }),
  stores: read("/stores", {
    summary: "What the town's stores hold",
    query: views.whenQuery,
    answer: views.storesView,
    look: views.stores,
  }),
  sessions: read("/sessions", {
    summary: "The sessions that have been played",
    query: views.sessionsQuery,
    answer: views.sessionsView,
    look: views.sessions,
  }),
  recap: operation("GET", `${CAMPAIGN}/sessions/:id/recap`, {
    summary: "A session as the players may read it, whoever asks",
    query: views.asOfQuery,
    answer: forDiscord.extend({ recap: views.recapView }),
    async run({ campaign, id, asOf }, { ledger, caller, playersOf }) {
      // What is hidden now must stay so in the past, which only a player's viewpoint sees to.
      const reader = caller.role === "gm" ? { ...caller, role: "viewer" as const, characters: [] } : caller;
      const players = await playersOf?.(campaign);
      const recap = await ledger.read(reader, { asOf }, (view) => views.recap(view, id, players));
      return { recap, ...withMessages(recapText(recap)) };
    },
  }),
  cutRecap: operation("POST", `${CAMPAIGN}/sessions/:id/recap`, {
    access: "gm",
    summary: "Cut an edited recap into pieces that fit Discord. Nothing is stored or posted",
    body: z.strictObject({ text: editedText }),
    answer: forDiscord,
    run: ({ body }) => withMessages(body.text),
  }),
};
