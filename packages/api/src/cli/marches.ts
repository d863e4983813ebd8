import { aside, type Calendar, counted, daysText, nameSchema, words } from "@waybread/core";
import { parsed, type RosterRow, type Sessions, sessionsQuery, whenQuery } from "@waybread/projections";
import * as z from "zod";
import { postSchema } from "../operations/discord.ts";
import { campaignCommand, type Subcommand } from "./grammar/define.ts";
import { question, worded } from "./questions.ts";
import { readText } from "./streams.ts";
import { type Cell, listing } from "./table.ts";
import { said } from "./terminal.ts";

const session = nameSchema.default("latest").describe("Its number or id; the latest unless given");

const WEBHOOKS = {
  none: "No Discord webhook is connected.",
  connected: "A Discord webhook is connected.",
  gone: "Discord no longer knows this campaign's webhook. Connect a new one.",
} as const;

const ROSTER = ["Character", "Player", "Class", "Level", "State", "Where", "Free from", "Last session"];

function rosterCells(row: RosterRow): Cell[] {
  const { name, player, level, state, partyName, freeFrom, date, lastSession } = row;
  const free = freeFrom === null ? null : (date ?? `day ${freeFrom}`);
  return [name, player, row.class, level, state, partyName ?? "town", free, lastSession?.number];
}

function sessionLines({ sessions, next }: Sessions, calendar: Calendar | null): string[] {
  const rows = sessions.map(({ number, title, playedOn, gm, party, fromDay, toDay, characters }) => {
    const dates = aside(calendar && daysText(calendar, fromDay, toDay ?? fromDay));
    return [
      number,
      title,
      playedOn,
      gm,
      party,
      words(`${fromDay}–${toDay ?? "running"}`, dates),
      characters.join(", "),
    ];
  });
  const lines = listing(rows, "No session yet.", ["No.", "Title", "Played", "GM", "Party", "Days", "Who went"]);
  return next ? [...lines, `For earlier ones, add --cursor ${next}`] : lines;
}

export const MARCHES: readonly Subcommand[] = [
  question({
    name: "roster",
    description: "Everyone, where they are, and from when they are free",
    schema: () => whenQuery.extend({ free: z.boolean().optional().describe("Only those who can set out") }),
    examples: ["", "--free"],
    async look(call, { free, ...query }) {
      const characters = (await call("roster", query)).characters.filter(({ freeFrom }) => !free || freeFrom !== null);
      return worded({ characters }, () => listing(characters.map(rosterCells), "Nobody.", ROSTER));
    },
  }),
  question({
    name: "stores",
    description: "What the town's stores hold",
    schema: () => whenQuery,
    look: async (call, query) =>
      worded(await call("stores", query), ({ text }) => [`The town's stores hold ${text || "nothing"}.`]),
  }),
  question({
    name: "sessions",
    description: "The sessions that have been played",
    schema: () => sessionsQuery,
    look: async (call, query) =>
      worded(await call("sessions", query), (page, _, { calendar }) => sessionLines(page, calendar)),
  }),
  campaignCommand({
    name: "recap",
    description: "A session as the players may read it, in Discord's Markdown",
    schema: () => z.object({ session }),
    bare: ["session"],
    examples: ["", "12"],
    async run({ session: id }, call) {
      const recap = await call("recap", { id });
      return said(recap, recap.text.split("\n"));
    },
  }),
  campaignCommand({
    name: "post",
    description: "Post a session's recap to Discord, or go on with a post that failed",
    schema: () => z.object({ session, file: z.string().optional(), again: postSchema.shape.again }),
    bare: ["session"],
    help: { file: "Your own wording, in place of the recap; - for standard input" },
    examples: ["", "12 --again"],
    async run({ session: id, file, again }, call) {
      const body = parsed(postSchema, { again, text: file && (await readText(file)) });
      const result = await call("postRecap", { id, body });
      return said(result, `Posted ${counted(result.posted, "message")} to Discord.`);
    },
  }),
  campaignCommand({
    name: "discord",
    description: "Connect the Discord webhook that recaps are posted to, or disconnect it",
    schema: () => z.object({ address: z.string().optional(), disconnect: z.boolean().optional() }),
    bare: ["address"],
    help: {
      address: "The webhook's; - for standard input, which keeps it out of your shell's history",
      disconnect: "Erase the address",
    },
    examples: ["", "--disconnect"],
    async run({ address, disconnect }, call) {
      if (disconnect) await call("disconnectDiscord", {});
      if (address) await call("connectDiscord", { body: { url: address === "-" ? await readText(address) : address } });
      const status = await call("discord", {});
      return said(status, WEBHOOKS[status.webhook]);
    },
  }),
];
