import { commandSchema, nameSchema, newCampaignSchema } from "@waybread/core";
import { outcomeView } from "@waybread/projections";
import * as z from "zod";
import { CAMPAIGN, operation } from "./operation.ts";

export const created = z.object({ id: z.string() });
const flag = z.union([z.boolean(), z.stringbool()]).optional();
const listed = z.object({ id: z.string(), name: z.string(), archived: z.literal(true).optional() });

export const CAMPAIGNS = {
  me: operation("GET", "/api/me", {
    summary: "Who is signed in",
    answer: z.object({ id: z.string(), name: z.string(), owner: z.boolean() }),
    run: (_, { caller: { id, name }, invitedTo }) => ({ id, name, owner: !invitedTo }),
  }),
  nameOwner: operation("PATCH", "/api/me", {
    access: "owner",
    summary: "Choose the name that the owner's entries carry from now on",
    body: z.strictObject({ name: nameSchema }),
    run: ({ body }, { nameOwner }) => nameOwner(body.name),
  }),
  campaigns: operation("GET", "/api/campaigns", {
    summary: "The campaigns that the caller may see; of several invites, the latest first",
    answer: z.object({ campaigns: z.array(listed) }),
    async run(_, { campaigns, invitedTo }) {
      const all = (await campaigns.list()).map(({ id, name, archived }) => ({ id, name, archived }));
      return { campaigns: invitedTo?.flatMap((theirs) => all.filter(({ id }) => id === theirs)) ?? all };
    },
  }),
  startCampaign: operation("POST", "/api/campaigns", {
    access: "owner",
    summary: "Start a campaign",
    body: newCampaignSchema,
    status: 201,
    answer: created,
    run: async ({ body }, { campaigns, caller }) => ({ id: await campaigns.create(caller, body) }),
  }),
  demo: operation("POST", "/api/campaigns/demo", {
    access: "owner",
    summary: "Make the demonstration campaign",
    status: 201,
    answer: created,
    run: async (_, { campaigns, caller }) => ({
      id: await (await import("../demo/demo.ts")).playDemo(campaigns, caller),
    }),
  }),
  archive: operation("POST", `${CAMPAIGN}/archive`, {
    access: "owner",
    summary: "Archive a campaign: it is out of the way in lists, and nothing is lost",
    run: ({ campaign }, { campaigns }) => campaigns.setArchived(campaign, true),
  }),
  unarchive: operation("DELETE", `${CAMPAIGN}/archive`, {
    access: "owner",
    summary: "Take a campaign out of the archive",
    run: ({ campaign }, { campaigns }) => campaigns.setArchived(campaign, false),
  }),
  deleteCampaign: operation("DELETE", CAMPAIGN, {
    access: "owner",
    summary: "Erase an archived campaign for good, and revoke its invites",
    run: ({ campaign }, { campaigns, forget }) => campaigns.delete(campaign, forget),
  }),
  command: operation("POST", `${CAMPAIGN}/commands`, {
    summary: "Enter a command, or preview it",
    query: z.strictObject({
      preview: flag.describe("Store nothing, and answer with a basis"),
      basis: z.string().min(1).max(255).optional().describe("From a preview: do exactly that, or refuse"),
      unlessFatal: flag.describe("Refuse if anyone would die of it"),
      seen: z.string().optional().describe("Such as 16:north. Refuse if anyone named is on another day or party"),
    }),
    keyed: true,
    body: commandSchema,
    status: 201,
    answer: outcomeView,
    run: ({ campaign: _, body, key, ...terms }, { ledger, caller }) =>
      ledger.send(caller, body, { ...terms, idempotencyKey: key }),
  }),
};
