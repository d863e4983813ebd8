import * as z from "zod";
import { command } from "../model/command.ts";
import { labelled, name } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { ACTIONS } from "./actions.ts";
import { CAMPAIGN_COMMANDS, CORRECTIONS } from "./journal-commands.ts";
import { newId, PARTY_COMMANDS } from "./party-commands.ts";
import { rulesChoice } from "./settings.ts";
import { TIME_COMMANDS } from "./time-commands.ts";

const SINGLES = [
  ...TIME_COMMANDS,
  ...PARTY_COMMANDS,
  ...ACTIONS.map((action) => action.command),
  ...CAMPAIGN_COMMANDS,
  ...CORRECTIONS,
] as const;
const unknownType = { error: "There is no such command" };
const single = z.discriminatedUnion("type", SINGLES, unknownType);

const batch = command({
  command: "batch",
  description: "Several commands as one entry",
  prominence: "elsewhere",
  example: {
    commands: [
      { type: "eat", character: "jepper" },
      { type: "pass-days", days: 1 },
    ],
  },
  fields: { commands: labelled(z.array(single).min(1).max(LIMITS.commandsPerBatch), "Commands") },
});

/** Every command's schema. `aboutOf` says how each is offered. */
export const COMMANDS = [...SINGLES, batch] as const;

export const COMMAND_BY_TYPE = new Map<string, z.ZodObject>(COMMANDS.map((each) => [each.shape.type.value, each]));

export const commandSchema = z.discriminatedUnion("type", COMMANDS, unknownType);
export type Command = z.output<typeof commandSchema>;
export type CommandInput = z.input<typeof commandSchema>;
export type CommandType = Command["type"];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;
export type ActionCommand = z.output<(typeof ACTIONS)[number]["command"]>;

export const newCampaignSchema = z.strictObject({
  name: labelled(name, "Name"),
  rules: rulesChoice.refine((choice) => typeof choice === "string" || choice.preset, "Name a preset to start from"),
  id: newId,
});
export type NewCampaign = z.output<typeof newCampaignSchema>;
