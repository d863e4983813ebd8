import * as z from "zod";
import { labelled, whole } from "../model/fields.ts";
import { presetName, REVISION, type Rules } from "../model/rules.ts";
import { PRESETS, RULEBOOK, USUAL_RULES } from "../rulebook.ts";

type Settings = Omit<Rules, "revision">;

const shape = {
  preset: labelled(presetName, "Game"),
  ...Object.fromEntries(Object.entries(RULEBOOK.settings).map(([name, { schema }]) => [name, schema])),
} as unknown as { [Name in keyof Settings]: z.ZodType<Settings[Name], Settings[Name]> };

/** All that a GM chooses. `preset` only records where the rules started. */
export const settingsSchema = z.strictObject(shape);

/** A campaign's rules, in full. */
export const rulesSchema = settingsSchema.extend({ revision: labelled(whole(1, REVISION), "Revision") });

/** As stored: in full, but for whatever did not exist yet. */
export const storedRulesSchema = rulesSchema.partial().required({ preset: true });
export type StoredRules = z.output<typeof storedRulesSchema>;

const read = new WeakMap<StoredRules, Rules>();

/** Rules stored before revisions existed are of the first. The same stored rules always give the same object. */
export function rulesFrom(stored: StoredRules): Rules {
  const rules = read.get(stored) ?? ({ ...USUAL_RULES, revision: 1, ...stored } as Rules);
  read.set(stored, rules);
  return rules;
}

/** Stored rules in the newest revision. A setting that they lack is as their game has it. */
export function mendedRules(stored: StoredRules): Rules {
  return { ...PRESETS[stored.preset].rules, ...stored, revision: REVISION } as Rules;
}

/** A preset's name, or the settings that differ from a preset. A `revision` is ignored, so rules as read can be sent back. */
export const rulesChoice = labelled(
  z.union([presetName, rulesSchema.partial()]),
  "Rules",
  `A preset (${presetName.options.join(", ")}), or a preset with settings of your own`,
);
export type RulesChoice = z.output<typeof rulesChoice>;

/** Without a preset, the choice changes the rules in force. It never changes their revision. */
export function chosenRules(choice: RulesChoice, inForce: Rules = USUAL_RULES): Rules {
  const { preset, ...own } = typeof choice === "string" ? { preset: choice } : choice;
  return { ...(preset ? PRESETS[preset].rules : inForce), ...own, revision: inForce.revision } as Rules;
}
