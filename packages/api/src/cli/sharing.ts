import type { Command } from "commander";
import * as z from "zod";
import { Invites, inviteLink, newInviteSchema } from "../access/invites.ts";
import { ownerToken, replaceOwnerToken, SIGN_IN_MINUTES, signInLink } from "../access/owner.ts";
import { DATA_FOLDER } from "./common-options.ts";
import { define } from "./grammar/define.ts";
import { examples } from "./help.ts";
import { withCampaign } from "./opening.ts";
import { USUAL_HOST, USUAL_PORT } from "./serve.ts";
import { table } from "./table.ts";
import { answer } from "./terminal.ts";

const USUAL_ORIGIN = `http://${USUAL_HOST}:${USUAL_PORT}`;
const origin = z
  .url({ protocol: /^https?$/, error: `Give the server's whole address, such as ${USUAL_ORIGIN}` })
  .default(USUAL_ORIGIN)
  .describe(`The server's address; ${USUAL_ORIGIN} unless given`);

function addOwnersCommands(program: Command): void {
  define(program, {
    name: "link",
    description: "Make a new link that signs you in to a running server",
    schema: () => z.object({ url: origin }),
    examples: ["link", "link --url http://127.0.0.1:8080"],
    async run({ url }, command) {
      const link = signInLink(DATA_FOLDER, url);
      answer(command, { url: link }, () => [`This link works once, within ${SIGN_IN_MINUTES} minutes:`, link]);
    },
  });

  examples(program.command("token"), ["token", "token --replace"])
    .description("Show the owner's token for the HTTP API, or replace it")
    .option("--replace", "The old one stops working, and your browsers are signed out")
    .action(({ replace }: { replace?: boolean }, command: Command) => {
      const token = replace ? replaceOwnerToken(DATA_FOLDER) : ownerToken(DATA_FOLDER);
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
      withCampaign(command, async ({ campaigns, id: campaign }) => {
        const { id, token } = await new Invites(campaigns).create(campaign, invite);
        answer(command, { id, token, url: inviteLink(url, token) }, ({ url: link }) => [
          `Send ${invite.name} this link. It is not shown again.`,
          link,
          ...(url === USUAL_ORIGIN
            ? ["It works on this computer only. For others, give the server's address with --url."]
            : []),
        ]);
      }),
  });

  examples(program.command("invites"), ["invites"])
    .description("List who has been invited")
    .action((_, command: Command) =>
      withCampaign(command, async ({ campaigns, id: campaign }) => {
        const invites = await new Invites(campaigns).list(campaign);
        const rows = invites.map(({ id, name, role, characters }) => [id, name, role, characters.join(", ")]);
        answer(command, { invites }, () =>
          rows.length > 0 ? table(rows, ["Id", "Name", "Role", "Characters"]) : ["Nobody is invited."],
        );
      }),
    );

  examples(program.command("revoke"), ["revoke 5f0c2a9e41b7"])
    .description("End an invite at once")
    .argument("<invite>", "Its id, from the list of invites")
    .action((id: string, _, command: Command) =>
      withCampaign(command, async ({ campaigns, id: campaign }) => {
        await new Invites(campaigns).revoke(campaign, id);
        answer(command, { id }, () => ["The invite is revoked."]);
      }),
    );
}
