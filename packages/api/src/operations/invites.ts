import { OWNER } from "@waybread/projections";
import { CAMPAIGN } from "@waybread/service/operations/operation.ts";
import { callerView } from "@waybread/service/operations/reads.ts";
import * as z from "zod";
import { inviteChangeSchema, memberView, newInviteSchema, playerListSchema } from "../access/invites.ts";
import { namesakeAmong } from "../access/namesake.ts";
import { type HostedContext, operation } from "./context.ts";

const link = z.object({ token: z.string(), url: z.string() });

/** The token is in the fragment, which browsers send to no server or proxy. */
function linkOf(token: string, { originForGuests }: HostedContext): z.output<typeof link> {
  return { token, url: new URL(`/invite#${token}`, originForGuests()).href };
}

/** Ends what anyone had by a role or a link that they have now lost. */
async function shutOut(campaign: string, { invites, webhooks, dropRevoked }: HostedContext): Promise<void> {
  await dropRevoked?.();
  const gms = (await invites.list(campaign)).filter(({ role, needsLink }) => role === "gm" && !needsLink);
  await webhooks.keepOnlyIfGivenBy(campaign, [OWNER.id, ...gms.map(({ id }) => id)]);
}

export const INVITES = {
  invites: operation("GET", `${CAMPAIGN}/invites`, {
    access: "gm",
    summary: "Who has been invited",
    answer: z.object({ invites: z.array(memberView) }),
    run: async ({ campaign }, { invites }) => ({ invites: await invites.list(campaign) }),
  }),
  invite: operation("POST", `${CAMPAIGN}/invites`, {
    access: "gm",
    summary: "Invite someone. The token is shown only this once",
    body: newInviteSchema,
    status: 201,
    answer: link.extend({ id: z.string(), caution: z.string().optional().describe("If the name is taken") }),
    async run({ campaign, body }, context) {
      const { id, token } = await context.invites.create(campaign, body, context.caller);
      const caution = namesakeAmong(await context.invites.list(campaign), { id, name: body.name });
      return { id, ...linkOf(token, context), caution };
    },
  }),
  inviteList: operation("POST", `${CAMPAIGN}/invites/list`, {
    access: "gm",
    summary: "Invite a list of players. Someone who is already invited keeps their link, and gains the characters",
    body: playerListSchema,
    status: 201,
    answer: z.object({ invites: z.array(callerView.extend(link.partial().shape)) }),
    async run({ campaign, body }, context) {
      const people = await context.invites.createFromList(campaign, body.text, context.caller);
      await context.dropRevoked?.();
      return { invites: people.map(({ token, ...caller }) => ({ ...caller, ...(token && linkOf(token, context)) })) };
    },
  }),
  editInvite: operation("PATCH", `${CAMPAIGN}/invites/:id`, {
    access: "gm",
    summary: "Change someone's name, role or characters. Their link stays the same",
    body: inviteChangeSchema,
    run: ({ campaign, id, body }, context) =>
      context.invites.change(campaign, id, body).then(() => shutOut(campaign, context)),
  }),
  replaceLink: operation("POST", `${CAMPAIGN}/invites/:id/link`, {
    access: "gm",
    summary: "Give someone a new link, in place of their old one",
    status: 201,
    answer: link,
    async run({ campaign, id }, context) {
      const token = await context.invites.replaceToken(campaign, id, context.caller);
      await context.dropRevoked?.();
      return linkOf(token, context);
    },
  }),
  revoke: operation("DELETE", `${CAMPAIGN}/invites/:id`, {
    access: "gm",
    summary: "Revoke an invite, and end any other link that its holder could have kept",
    run: ({ campaign, id }, context) => context.invites.revoke(campaign, id).then(() => shutOut(campaign, context)),
  }),
};
