import { nameSchema } from "@waybread/core";
import { parsed, pick } from "@waybread/projections";
import * as z from "zod";
import { inviteChangeSchema, newInviteSchema, playerListSchema } from "../access/invites.ts";
import { namesakeAmong } from "../access/namesake.ts";
import { nameOwner, ownerToken, replaceOwnerToken, SIGN_IN_MINUTES, signInLink } from "../access/owner.ts";
import type { Call } from "./calling.ts";
import { folders, owner } from "./common-options.ts";
import { campaignCommand, plainCommand, type Subcommand } from "./grammar/define.ts";
import { USUAL_HOST, USUAL_PORT } from "./serve.ts";
import { readText } from "./streams.ts";
import { listing } from "./table.ts";
import { said } from "./terminal.ts";

const USUAL_ORIGIN = `http://${USUAL_HOST}:${USUAL_PORT}`;
const origin = z
  .url({ protocol: /^https?$/, error: `Give the server's whole address, such as ${USUAL_ORIGIN}` })
  .default(USUAL_ORIGIN)
  .describe(`The server's address; ${USUAL_ORIGIN} unless given`);

const inviteId = nameSchema.describe("Their name, or its id from the list of invites");

async function idOf(typed: string, call: Call): Promise<string> {
  return pick("invite", typed, (await call("invites", {})).invites, "unknown").id;
}

async function endedLinks(call: Call): Promise<string | false> {
  const names = (await call("invites", {})).invites.flatMap(({ name, needsLink }) => (needsLink ? name : []));
  const ended = "Links that a former GM could have kept have ended. These need a new link, from replace-link";
  return names.length > 0 && `${ended}: ${names.join(", ")}.`;
}

function reachOf(url: string): string | false {
  return url === USUAL_ORIGIN && "It works on this computer only. For others, give the server's address with --url.";
}

export const SHARING: readonly Subcommand[] = [
  plainCommand({
    name: "me",
    description: "Show or choose the name that your entries carry",
    schema: () => z.object({ name: nameSchema.optional() }),
    bare: ["name"],
    examples: ["Robin"],
    run({ name }) {
      if (name) nameOwner(folders().data, name);
      return said({ name: owner().name }, `Your entries are signed ${owner().name}.`);
    },
  }),
  plainCommand({
    name: "link",
    description: "Make a new link that signs you in to a running server",
    schema: () => z.object({ url: origin }),
    examples: ["", "--url http://127.0.0.1:8080"],
    run({ url }) {
      const link = signInLink(folders().data, url);
      return said({ url: link }, `This link works once, within ${SIGN_IN_MINUTES} minutes:`, link);
    },
  }),
  plainCommand({
    name: "token",
    description: "Show the owner's token for the HTTP API, or replace it",
    schema: () => z.object({ replace: z.boolean().optional() }),
    help: { replace: "The old one stops working, and your browsers are signed out" },
    examples: ["", "--replace"],
    run({ replace }) {
      const token = replace ? replaceOwnerToken(folders().data) : ownerToken(folders().data);
      return said({ token }, token);
    },
  }),
  campaignCommand({
    name: "invite",
    description: "Make a link that lets in a player, a viewer or another GM",
    schema: () => newInviteSchema.extend({ url: origin }),
    bare: ["name"],
    examples: ["Sam --role player --characters jepper --url http://192.168.1.20:4747"],
    async run({ url, ...body }, call) {
      const made = await call("invite", { body }, { originForGuests: () => url });
      return said(made, `Send ${body.name} this link. It is not shown again.`, made.url, made.caution, reachOf(url));
    },
  }),
  campaignCommand({
    name: "invite-list",
    description: "Make the links for a list of players and their characters",
    schema: () => z.object({ file: z.string(), url: origin }),
    bare: ["file"],
    help: { file: 'A line for each player, such as "Sam: Jepper, Ada"; - for standard input' },
    examples: ["players.txt --url http://192.168.1.20:4747"],
    async run({ file, url }, call) {
      const body = parsed(playerListSchema, { text: await readText(file) });
      const { invites } = await call("inviteList", { body }, { originForGuests: () => url });
      const links = invites.map((each) => `${each.name}: ${each.url ?? "already invited, and keeps their link"}`);
      return said({ invites }, links, "Send each player their own link. It is not shown again.", reachOf(url));
    },
  }),
  campaignCommand({
    name: "edit-invite",
    description: "Change someone's name, role or characters. Their link stays the same",
    schema: () => z.object({ invite: inviteId, ...inviteChangeSchema.shape }),
    bare: ["invite"],
    examples: ["5f0c2a9e41b7 --role gm", "5f0c2a9e41b7 --characters jepper,ada"],
    async run({ invite, ...body }, call) {
      const id = await idOf(invite, call);
      await call("editInvite", { id, body });
      const caution = body.name && namesakeAmong((await call("invites", {})).invites, { id, name: body.name });
      return said({ id }, "The invite is changed.", await endedLinks(call), caution);
    },
  }),
  campaignCommand({
    name: "replace-link",
    description: "Give someone a new link, in place of one that is lost",
    schema: () => z.object({ invite: inviteId, url: origin }),
    bare: ["invite"],
    examples: ["5f0c2a9e41b7 --url http://192.168.1.20:4747"],
    async run({ invite, url }, call) {
      const made = await call("replaceLink", { id: await idOf(invite, call) }, { originForGuests: () => url });
      const advice = "Their old link has stopped working. Send them this one, which is not shown again.";
      return said(made, advice, made.url, reachOf(url));
    },
  }),
  campaignCommand({
    name: "invites",
    description: "List who has been invited",
    async run(_, call) {
      const { invites } = await call("invites", {});
      const rows = invites.map(({ id, name, role, characters }) => [id, name, role, characters.join(", ")]);
      return said(
        { invites },
        listing(rows, "Nobody is invited.", ["Id", "Name", "Role", "Characters"]),
        await endedLinks(call),
      );
    },
  }),
  campaignCommand({
    name: "revoke",
    description: "End an invite at once",
    schema: () => z.object({ invite: inviteId }),
    bare: ["invite"],
    examples: ["5f0c2a9e41b7"],
    async run({ invite }, call) {
      const id = await idOf(invite, call);
      await call("revoke", { id });
      return said({ id }, "The invite is revoked.", await endedLinks(call));
    },
  }),
];
