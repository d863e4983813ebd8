// `pnpm bench`: progress goes to standard error, and the tables to standard output.
import { buildProbes, buildProduct, installPeers } from "./build.ts";
import { Measurements } from "./measure.ts";
import { readOptions } from "./options.ts";
import { SERVED } from "./probes/probes.ts";
import { prepareRelease } from "./release.ts";
import { againstRelease, type Line } from "./report/line.ts";
import { writeFigures } from "./report/manual.ts";
import { campaignsTable, everydayTable, hardware, targetsTable } from "./report/markdown.ts";
import { AGAINST_RELEASE, EVERYDAY, TARGETS } from "./report/rows.ts";

const options = readOptions();
const chosen = (rows: typeof TARGETS): Line[] => options.only.flatMap((row) => rows[row] ?? []);
const [targets, everyday] = options.release
  ? [chosen(AGAINST_RELEASE).map((line) => againstRelease(line, options.sizes.at(-1) ?? "1M")), []]
  : [chosen(TARGETS), chosen(EVERYDAY)];
const sources = [...targets, ...everyday].flatMap(({ ours, against }) => (against ? [ours, against] : [ours]));

if (!options.release && sources.some(({ contestant }) => contestant !== "Waybread")) installPeers();
if (!options.prepare && sources.some(({ probe }) => SERVED.includes(probe))) buildProduct();
await buildProbes();
const found = new Measurements(
  options,
  options.release ? await prepareRelease(options.release, options.cache) : undefined,
);
await found.prepare(sources);
if (options.prepare) process.exit(found.failures.size > 0 ? 1 : 0);
const runs = await found.take(sources);

const parts = [
  `${hardware()}. Seed ${options.seed}; medians of ${runs === 1 ? "one run" : `${runs} runs`}.`,
  campaignsTable([...found.campaigns.values()].sort((one, other) => one.events - other.events)),
  targets.length > 0 && targetsTable(targets, found),
  everyday.length > 0 && everydayTable(everyday, found),
];
const tables = parts.filter(Boolean).join("\n\n");
console.log(tables);
if (options.write) writeFigures(options.release ? "release" : "figures", tables);
for (const name of found.failures) console.error(`Failed: ${name}`);
process.exitCode = found.failures.size > 0 ? 1 : 0;
