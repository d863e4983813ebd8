import { idSchema } from "@waybread/core";
import { pick, Refusal } from "@waybread/projections";
import type { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { Chain } from "@waybread/service/ledger/chain.ts";
import { exportChain, exportLedger } from "@waybread/service/ledger/export.ts";
import { findCampaigns } from "@waybread/service/ledger/salvage.ts";
import { type Verification, verify } from "@waybread/service/ledger/verify.ts";
import { StoreFailure } from "@waybread/service/store/store.ts";
import * as z from "zod";
import { isFile } from "../stores/open-store.ts";
import { problemWithFile } from "../stores/sqlite/backup.ts";
import { BACKUPS } from "./backups.ts";
import { calling } from "./calling.ts";
import { plainCommand, type Subcommand } from "./grammar/define.ts";
import { chosenCampaign, withExistingStore, withoutBackups, withStore } from "./opening.ts";
import { newFile, readIn, writeOut } from "./streams.ts";
import { listing } from "./table.ts";
import { print, type Said, said } from "./terminal.ts";

type Report = Partial<Verification> & { readonly id: string };

/** Checks the campaign that was named, or each in turn. One that fails does not stop the others. */
async function reportOn(
  campaigns: Campaigns,
  campaign: string | undefined,
  success: string,
  check: (id: string) => Promise<Verification>,
): Promise<Said> {
  const ids = campaign ? [await chosenCampaign(campaigns, campaign)] : (await campaigns.list()).map(({ id }) => id);
  const reports: Report[] = [];
  for (const id of ids) {
    const found = await check(id).catch((error: unknown) => {
      if (error instanceof Refusal || error instanceof StoreFailure) return { problem: error.message };
      throw error;
    });
    reports.push({ id, ...found });
  }
  if (reports.some(({ problem }) => problem)) process.exitCode = 1;
  const rows = reports.map(({ id, problem, entries }) => [
    id,
    problem ?? `${success}: ${entries} ${entries === 1 ? "entry" : "entries"}`,
  ]);
  return said({ campaigns: reports }, listing(rows, "There is no campaign yet."));
}

/** A campaign that is already there, to the last entry, counts as copied; so a copy that was cut short can be run again. */
async function copy(from: Campaigns, to: Campaigns, id: string): Promise<Verification> {
  const original = await verify(from, id);
  if (original.problem) return { ...original, problem: `Not copied. ${original.problem}` };
  if ((await to.list()).some((listing) => listing.id === id)) {
    const there = await verify(to, id);
    return there.hash === original.hash
      ? there
      : { ...original, problem: "Not copied. A campaign with this id is already there, and differs." };
  }
  await calling(to)("importLedger", { id, body: exportLedger(from, id) });
  return verify(to, id);
}

/** The list of campaigns may be what is damaged. They are then looked for without it. */
async function damagedStream(campaigns: Campaigns, typed: string | undefined): Promise<string> {
  try {
    return (await campaigns.listing(await chosenCampaign(campaigns, typed))).stream;
  } catch (error) {
    const found = error instanceof Refusal ? [] : await findCampaigns(campaigns.store);
    const [first, another] = found;
    if (!first) throw error;
    if (typed) return pick("campaign", typed, found, "unknown").stream;
    if (!another) return first.stream;
    throw new Refusal("malformed", `Say which campaign, with --campaign: ${found.map(({ id }) => id).join(", ")}.`);
  }
}

async function exportUpToDamage(campaigns: Campaigns, typed: string | undefined): Promise<AsyncIterable<string>> {
  const chain = new Chain(campaigns.store, await damagedStream(campaigns, typed));
  return exportChain(chain, (error) => {
    if (chain.position === 0) throw error;
    print([`${error.message} The export ends at entry ${chain.position}.`], process.stderr);
  });
}

export const SAFEKEEPING: readonly Subcommand[] = [
  plainCommand({
    name: "export",
    description: "Save a campaign's whole ledger, as JSON Lines",
    schema: () => z.object({ file: newFile, upToDamage: z.boolean().optional() }),
    bare: ["file"],
    help: { "up-to-damage": "Save a damaged campaign as far as it is whole" },
    examples: ["salt-marches.jsonl"],
    run: ({ file, upToDamage }, { db, campaign }) =>
      withExistingStore(db, async (campaigns) => {
        if (upToDamage) await writeOut(file, await exportUpToDamage(campaigns, campaign));
        else await writeOut(file, exportLedger(campaigns, await chosenCampaign(campaigns, campaign)));
      }),
  }),
  plainCommand({
    name: "import",
    description: "Restore a saved ledger, as a new campaign",
    schema: () => z.object({ file: z.string(), id: idSchema.optional() }),
    bare: ["file"],
    help: { file: "What export wrote; - for standard input", id: "Made from its name unless given" },
    examples: ["salt-marches.jsonl --id restored"],
    async run({ file, id: wanted }, { db }) {
      const body = readIn(file);
      // So that what it has stored so far is removed.
      process.once("SIGINT", () => body.destroy(new Refusal("impossible", "Interrupted. Nothing was imported.")));
      const { id } = await withStore(db, (campaigns) => calling(campaigns)("importLedger", { id: wanted, body }));
      return said({ id }, `Restored, with the id ${id}.`);
    },
  }),
  ...BACKUPS,
  plainCommand({
    name: "verify",
    description: "Check every campaign's hashes, and that a replay agrees",
    run: (_, { db, campaign }) =>
      withExistingStore(db, async (campaigns) => {
        const report = await reportOn(campaigns, campaign, "Whole", (id) => verify(campaigns, id));
        const problem = isFile(db) && problemWithFile(db);
        if (!problem) return report;
        print([problem], process.stderr);
        process.exitCode = 1;
        return report;
      }),
  }),
  plainCommand({
    name: "copy",
    description: "Copy every campaign to another store, and verify both sides",
    schema: () => z.object({ from: z.string().optional(), to: z.string() }),
    help: { from: "A file or an esdb:// address; --db unless given", to: "A file or an esdb:// address" },
    examples: ["--from laptop.db --to shared.db --campaign the-salt-marches"],
    run: ({ from, to }, { db, campaign }) =>
      withExistingStore(from ?? db, (source) =>
        withoutBackups(to, (target) =>
          reportOn(source, campaign, "Copied and verified", (id) => copy(source, target, id)),
        ),
      ),
  }),
];
