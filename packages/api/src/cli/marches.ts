import { aside, type Calendar, counted, daysText, nameSchema, words } from "@waybread/core";
import {
  campaign,
  OWNER,
  parsed,
  type RosterRow,
  recap,
  roster,
  type SessionView,
  sessions,
  sessionsQuery,
  stores,
  whenQuery,
} from "@waybread/projections";
import type { Command } from "commander";
import * as z from "zod";
import { recapText } from "../discord/recap-text.ts";
import { postRecap, postSchema, withMessages } from "../discord/recaps.ts";
import { Webhooks } from "../discord/webhooks.ts";
import { define } from "./grammar/define.ts";
import { withCampaign } from "./opening.ts";
import { ask } from "./questions.ts";
import { readText } from "./streams.ts";
import { table } from "./table.ts";
import { answer } from "./terminal.ts";

const session = nameSchema.default("latest").describe("Its number or id; the latest unless given");

const WEBHOOKS = {
  none: "No Discord webhook is connected.",
  connected: "A Discord webhook is connected.",
  gone: "Discord no longer knows this campaign's webhook. Connect a new one.",
} as const;

function rosterCells(row: RosterRow): string[] {
  const { name, player, level, state, partyName, freeFrom, date, lastSession } = row;
  const free = freeFrom === null ? "" : (date ?? `day ${freeFrom}`);
  return [
    name,
    player ?? "",
    row.class ?? "",
    String(level),
    state,
    partyName ?? "town",
    free,
    String(lastSession?.number ?? ""),
  ];
}

function sessionCells(
  { number, title, playedOn, gm, party, fromDay, toDay, characters }: SessionView,
  calendar: Calendar | null,
): string[] {
  const days = words(
    `${fromDay}–${toDay ?? "running"}`,
    aside(calendar && daysText(calendar, fromDay, toDay ?? fromDay)),
  );
  return [String(number), title ?? "", playedOn, gm, party, days, characters.join(", ")];
}

export function addMarches(program: Command): void {
  ask(program, {
    name: "roster",
    description: "Everyone, where they are, and from when they are free",
    schema: () => whenQuery.extend({ free: z.boolean().optional().describe("Only those who can set out") }),
    examples: ["roster", "roster --free"],
    look(view, query, say) {
      const characters = roster(view, query).filter(({ freeFrom }) => !query.free || freeFrom !== null);
      const headings = ["Character", "Player", "Class", "Level", "State", "Where", "Free from", "Last session"];
      say({ characters }, () => (characters.length > 0 ? table(characters.map(rosterCells), headings) : ["Nobody."]));
    },
  });
  ask(program, {
    name: "stores",
    description: "What the town's stores hold",
    schema: () => whenQuery,
    examples: ["stores"],
    look: (view, query, say) =>
      say(stores(view, query), ({ text }) => [`The town's stores hold ${text || "nothing"}.`]),
  });
  ask(program, {
    name: "sessions",
    description: "The sessions that have been played",
    schema: () => sessionsQuery,
    examples: ["sessions"],
    look: (view, query, say) =>
      say(sessions(view, query), ({ sessions: page, next }) => [
        ...(page.length > 0
          ? table(
              page.map((each) => sessionCells(each, campaign(view).calendar)),
              ["No.", "Title", "Played", "GM", "Party", "Days", "Who went"],
            )
          : ["No session yet."]),
        ...(next ? [`For earlier ones, add --cursor ${next}`] : []),
      ]),
  });

  define(program, {
    name: "recap",
    description: "A session as the players may read it, in Discord's Markdown",
    schema: () => z.object({ session }),
    bare: ["session"],
    examples: ["recap", "recap 12"],
    async run(input, command) {
      const story = await withCampaign(command, ({ ledger }) =>
        ledger.read(OWNER, {}, (view) => recap(view, input.session)),
      );
      answer(command, withMessages(recapText(story)), ({ text }) => text.split("\n"));
    },
  });

  define(program, {
    name: "post",
    description: "Post a session's recap to Discord, or go on with a post that failed",
    schema: () => z.object({ session, file: z.string().optional(), again: postSchema.shape.again }),
    bare: ["session"],
    help: { file: "Your own wording, in place of the recap; - for standard input" },
    examples: ["post", "post 12 --again"],
    run: ({ file, again, ...input }, command) =>
      withCampaign(command, async ({ campaigns, ledger, id: campaign }) => {
        const post = parsed(postSchema, { again, text: file && (await readText(file)) });
        const result = await postRecap({ webhooks: new Webhooks(campaigns), ledger, campaign }, input.session, post);
        answer(command, result, ({ posted }) => [`Posted ${counted(posted, "message")} to Discord.`]);
      }),
  });

  define(program, {
    name: "discord",
    description: "Connect the Discord webhook that recaps are posted to, or disconnect it",
    schema: () => z.object({ address: z.string().optional(), disconnect: z.boolean().optional() }),
    bare: ["address"],
    help: {
      address: "The webhook's; - for standard input, which keeps it out of your shell's history",
      disconnect: "Erase the address",
    },
    examples: ["discord", "discord --disconnect"],
    run: ({ address, disconnect }, command) =>
      withCampaign(command, async ({ campaigns, id }) => {
        const webhooks = new Webhooks(campaigns);
        if (disconnect) await webhooks.disconnect(id);
        if (address) await webhooks.connect(id, address === "-" ? await readText(address) : address);
        answer(command, { webhook: await webhooks.status(id) }, ({ webhook }) => [WEBHOOKS[webhook]]);
      }),
  });
}
