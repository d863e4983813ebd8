import { writeFileSync } from "node:fs";
import { OWNER } from "@waybread/projections";
import { test } from "vitest";
import { randomCampaign } from "../engine/random-play.ts";
import { deskAt, temporaryCampaigns } from "./desk.ts";

test("fuzz", async () => {
  const campaigns = await temporaryCampaigns();
  const out = [];
  let ok = 0;
  for (let seed = 1; seed <= Number(process.env.N ?? 150); seed++) {
    const { table } = randomCampaign(seed, 50);
    const from = await deskAt(
      campaigns,
      await campaigns.add(undefined, async (chain) => {
        await chain.append(table.entries.map((e) => JSON.stringify(e)));
        return "x";
      }),
    );
    const to = await deskAt(campaigns, await campaigns.create(OWNER, { name: "y", rules: "adnd" }));
    const csv = await from.logCsv();
    writeFileSync(`/tmp/files/rt-${seed}.csv`, csv);
    const tags = `${/,undo-day,/.test(csv) ? "VOID" : ""} ${csv.match(/,set-rules,/g).length > 1 ? "RULES" : ""}`;
    try {
      await to.log(csv);
    } catch (e) {
      out.push(`${seed} ${tags} ${e.message.slice(0, 150)} :: ${csv.split("\r\n")[e.remedy?.row - 1]?.slice(0, 50)}`);
      continue;
    }
    const [a, b] = [(await from.sheetsCsv()).split("\r\n").sort(), (await to.sheetsCsv()).split("\r\n").sort()];
    const d = a.find((x) => !b.includes(x)),
      e = b.find((x) => !a.includes(x));
    const ps = async (x) =>
      JSON.stringify((await x.parties()).map(({ news, ...p }) => p).sort((p, q) => (p.id < q.id ? -1 : 1)));
    if (d || e) out.push(`${seed} ${tags} DIFF ${d} | ${e}`);
    else if ((await ps(from)) !== (await ps(to))) out.push(`${seed} ${tags} PARTIES`);
    else ok++;
  }
  writeFileSync("/tmp/files/fuzz.txt", `${ok} ok\n${out.join("\n")}\n`);
}, 300000);
