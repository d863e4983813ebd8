import { newCampaignSchema } from "@waybread/core";
import { OWNER } from "@waybread/projections";
import type { Command } from "commander";
import { commonOptions } from "./common-options.ts";
import { define } from "./grammar/define.ts";
import { examples } from "./help.ts";
import { withExistingStore, withStore } from "./opening.ts";
import { table } from "./table.ts";
import { answer } from "./terminal.ts";

export function addCampaignCommands(program: Command): void {
  define(program, {
    name: "new",
    description: "Start a campaign",
    schema: () => newCampaignSchema,
    bare: ["name"],
    examples: ['new "The Salt Marches" --rules adnd', "new Hexcrawl --rules 5e --sustenance hunger-die --table-dice"],
    run: (campaign, command) =>
      withStore(commonOptions(command).db, async (campaigns) => {
        const id = await campaigns.create(OWNER, campaign);
        const hasOthers = (await campaigns.list()).length > 1;
        answer(command, { id }, () => [
          `${campaign.name} begins, with the id ${id}.`,
          `Next: waybread add-character NAME --max-hp NUMBER${hasOthers ? ` --campaign ${id}` : ""}`,
        ]);
      }),
  });

  examples(program.command("demo"), ["demo"])
    .description("Add a campaign that has already been played, to look around in")
    .action(async (_, command: Command) => {
      const { playDemo } = await import("../demo/demo.ts");
      const id = await withStore(commonOptions(command).db, (campaigns) => playDemo(campaigns, OWNER));
      answer(command, { id }, () => [`The demo has the id ${id}.`, `Next: waybread status --campaign ${id}`]);
    });

  examples(program.command("campaigns"), ["campaigns"])
    .description("List the campaigns")
    .action((_, command: Command) =>
      withExistingStore(commonOptions(command).db, async (campaigns) => {
        const all = (await campaigns.list()).map(({ id, name }) => ({ id, name }));
        const rows = all.map(({ id, name }) => [id, name]);
        answer(command, { campaigns: all }, () =>
          rows.length > 0 ? table(rows, ["Id", "Name"]) : ["There is no campaign yet."],
        );
      }),
    );
}
