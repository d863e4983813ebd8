import { nameSchema } from "@waybread/core";
import { parsed, pick } from "@waybread/projections";
import type { Command } from "commander";
import * as z from "zod";
import { inviteChangeSchema, newInviteSchema, playerListSchema } from "../access/invites.ts";
import { namesakeAmong } from "../access/namesake.ts";
import { ownerToken, replaceOwnerToken, SIGN_IN_MINUTES, signInLink } from "../access/owner.ts";
import { nameOwner } from "../access/owner-name.ts";
import type { Call } from "./calling.ts";
import { folders, owner } from "./common-options.ts";
import { define } from "./grammar/define.ts";
import { examples } from "./help.ts";
import { withCampaign } from "./opening.ts";
import { USUAL_HOST, USUAL_PORT } from "./serve.ts";
import { readText } from "./streams.ts";
import { table } from "./table.ts";
import { answer } from "./terminal.ts";

const USUAL_ORIGIN = `http://${USUAL_HOST}:${USUAL_PORT}`;
const origin = z
  .url({ protocol: /^https?$/, error: `Give the server's whole address, such as ${USUAL_ORIGIN}` })
  .default(USUAL_ORIGIN)
  .describe(`The server's address; ${USUAL_ORIGIN} unless given`);

const inviteId = nameSchema.describe("Their name, or its id from the list of invites");

async function idOf(typed: string, call: Call): Promise<string> {
  const among = (await call("invites", {})).invites.map(({ id, name }) => ({ id, name, thing: id }));
  return pick("invite", typed, among, "unknown");
}

async function endedLinks(call: Call): Promise<string[]> {
  const names = (await call("invites", {})).invites.flatMap(({ name, needsLink }) => (needsLink ? name : []));
  const ended = "Links that a former GM could have kept have ended. These need a new link, from replace-link";
  return names.length > 0 ? [`${ended}: ${names.join(", ")}.`] : [];
}

function reachOf(url: string): string[] {
  return url === USUAL_ORIGIN
    ? ["It works on this computer only. For others, give the server's address with --url."]
    : [];
}

function addOwnersCommands(program: Command): void {
  define(program, {
    name: "me",
    description: "Show or choose the name that your entries carry",
    schema: () => z.object({ name: nameSchema.optional() }),
    bare: ["name"],
    examples: ["me Robin"],
    async run({ name }, command) {
      if (name) nameOwner(folders().data, name);
      answer(command, { name: owner().name }, (me) => [`Your entries are signed ${me.name}.`]);
    },
  });

  define(program, {
    name: "link",
    description: "Make a new link that signs you in to a running server",
    schema: () => z.object({ url: origin }),
    examples: ["link", "link --url http://127.0.0.1:8080"],
    async run({ url }, command) {
      const link = signInLink(folders().data, url);
      answer(command, { url: link }, () => [`This link works once, within ${SIGN_IN_MINUTES} minutes:`, link]);
    },
  });

  examples(program.command("token"), ["token", "token --replace"])
    .description("Show the owner's token for the HTTP API, or replace it")
    .option("--replace", "The old one stops working, and your browsers are signed out")
    .action(({ replace }: { replace?: boolean }, command: Command) => {
      const token = replace ? replaceOwnerToken(folders().data) : ownerToken(folders().data);
      answer(command, { token }, () => [token]);
    });
}

export function addSharing(program: Command): void {
  addOwnersCommands(program);

  define(program, {
    name: "invite",
    description: "Make a link that lets in a player, a viewer or another GM",
    schema: () => newInviteSchema.extend({ url: origin }),
    bare: ["name"],
    examples: ["invite Sam --role player --characters jepper --url http://192.168.1.20:4747"],
    run: ({ url, ...invite }, command) =>
      withCampaign(command, async (call) => {
        const made = await call("invite", { body: invite }, { originForGuests: () => url });
        answer(command, made, ({ url: link, caution }) => [
          `Send ${invite.name} this link. It is not shown again.`,
          link,
          ...(caution ? [caution] : []),
          ...reachOf(url),
        ]);
      }),
  });

  define(program, {
    name: "invite-list",
    description: "Make the links for a list of players and their characters",
    schema: () => z.object({ file: z.string(), url: origin }),
    bare: ["file"],
    help: { file: 'A line for each player, such as "Sam: Jepper, Ada"; - for standard input' },
    examples: ["invite-list players.txt --url http://192.168.1.20:4747"],
    async run({ file, url }, command) {
      const list = parsed(playerListSchema, { text: await readText(file) });
      const { invites } = await withCampaign(command, (call) =>
        call("inviteList", { body: list }, { originForGuests: () => url }),
      );
      answer(command, { invites }, () => [
        ...invites.map(({ name, url: link }) => `${name}: ${link ?? "already invited, and keeps their link"}`),
        "Send each player their own link. It is not shown again.",
        ...reachOf(url),
      ]);
    },
  });

  define(program, {
    name: "edit-invite",
    description: "Change someone's name, role or characters. Their link stays the same",
    schema: () => z.object({ invite: inviteId, ...inviteChangeSchema.shape }),
    bare: ["invite"],
    examples: ["edit-invite 5f0c2a9e41b7 --role gm", "edit-invite 5f0c2a9e41b7 --characters jepper,ada"],
    run: ({ invite, ...change }, command) =>
      withCampaign(command, async (call) => {
        const id = await idOf(invite, call);
        await call("editInvite", { id, body: change });
        const caution = change.name && namesakeAmong((await call("invites", {})).invites, { id, name: change.name });
        const ended = await endedLinks(call);
        answer(command, { id }, () => ["The invite is changed.", ...ended, ...(caution ? [caution] : [])]);
      }),
  });

  define(program, {
    name: "replace-link",
    description: "Give someone a new link, in place of one that is lost",
    schema: () => z.object({ invite: inviteId, url: origin }),
    bare: ["invite"],
    examples: ["replace-link 5f0c2a9e41b7 --url http://192.168.1.20:4747"],
    run: ({ invite, url }, command) =>
      withCampaign(command, async (call) => {
        const made = await call("replaceLink", { id: await idOf(invite, call) }, { originForGuests: () => url });
        answer(command, made, ({ url: link }) => [
          "Their old link has stopped working. Send them this one, which is not shown again.",
          link,
          ...reachOf(url),
        ]);
      }),
  });

  examples(program.command("invites"), ["invites"])
    .description("List who has been invited")
    .action((_, command: Command) =>
      withCampaign(command, async (call) => {
        const { invites: all } = await call("invites", {});
        const rows = all.map(({ id, name, role, characters }) => [id, name, role, characters.join(", ")]);
        const ended = await endedLinks(call);
        answer(command, { invites: all }, () =>
          rows.length > 0 ? [...table(rows, ["Id", "Name", "Role", "Characters"]), ...ended] : ["Nobody is invited."],
        );
      }),
    );

  examples(program.command("revoke"), ["revoke 5f0c2a9e41b7"])
    .description("End an invite at once")
    .argument("<invite>", inviteId.description)
    .action((typed: string, _, command: Command) =>
      withCampaign(command, async (call) => {
        const id = await idOf(typed, call);
        await call("revoke", { id });
        const ended = await endedLinks(call);
        answer(command, { id }, () => ["The invite is revoked.", ...ended]);
      }),
    );
}
