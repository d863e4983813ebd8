import { newCampaignSchema } from "@waybread/core";
import { refuse } from "@waybread/projections";
import * as z from "zod";
import { calling } from "./calling.ts";
import { type Subcommand, startingCommand, storeCommand } from "./grammar/define.ts";
import { chosenCampaign } from "./opening.ts";
import { listing } from "./table.ts";
import { said } from "./terminal.ts";

const named = z.object({ id: z.string().min(1).describe("The campaign's id or name") });

function archiving(name: "archive" | "unarchive", description: string, done: string): Subcommand {
  return storeCommand({
    name,
    description,
    schema: () => named,
    bare: ["id"],
    examples: ["the-salt-marches"],
    async run(typed, campaigns) {
      const id = await chosenCampaign(campaigns, typed.id);
      await calling(campaigns, id)(name, {});
      return said({ id, archived: name === "archive" }, `${id} is ${done}.`);
    },
  });
}

export const CAMPAIGNS: readonly Subcommand[] = [
  startingCommand({
    name: "new",
    description: "Start a campaign",
    schema: () => newCampaignSchema,
    bare: ["name"],
    examples: ['"The Salt Marches" --rules adnd', "Hexcrawl --rules 5e --sustenance hunger-die --table-dice"],
    async run(campaign, campaigns) {
      const { id } = await calling(campaigns)("startCampaign", { body: campaign });
      const hasOthers = (await campaigns.list()).filter(({ archived }) => !archived).length > 1;
      const next = `Next: waybread add-character NAME --max-hp NUMBER${hasOthers ? ` --campaign ${id}` : ""}`;
      return said({ id }, `${campaign.name} begins, with the id ${id}.`, next);
    },
  }),
  startingCommand({
    name: "demo",
    description: "Add a campaign that has already been played, to look around in",
    async run(_, campaigns) {
      const { id } = await calling(campaigns)("demo", {});
      return said({ id }, `The demo has the id ${id}.`, `Next: waybread status --campaign ${id}`);
    },
  }),
  storeCommand({
    name: "campaigns",
    description: "List the campaigns",
    async run(_, campaigns) {
      const all = await calling(campaigns)("campaigns", {});
      const rows = all.campaigns.map(({ id, name, archived }) => [id, archived ? `${name} (archived)` : name]);
      return said({ campaigns: all.campaigns }, listing(rows, "There is no campaign yet.", ["Id", "Name"]));
    },
  }),
  archiving("archive", "Put a campaign out of the way in lists. Nothing is lost", "archived"),
  archiving("unarchive", "Take a campaign out of the archive", "out of the archive"),
  storeCommand({
    name: "delete",
    description: "Erase an archived campaign for good",
    schema: () => named.extend({ confirm: z.string().optional().describe("Its name, to show that you mean it") }),
    bare: ["id"],
    examples: ['the-salt-marches --confirm "The Salt Marches"'],
    async run(typed, campaigns) {
      const { id, name, archived } = await campaigns.listing(await chosenCampaign(campaigns, typed.id));
      const advice = `Save it first with "waybread export FILE --campaign ${id}", then give its name with --confirm.`;
      if (archived && typed.confirm?.trim() !== name.trim()) refuse(`Deleting ${name} cannot be undone. ${advice}`);
      await calling(campaigns, id)("deleteCampaign", {});
      return said({ id }, `${name} is deleted.`);
    },
  }),
];
