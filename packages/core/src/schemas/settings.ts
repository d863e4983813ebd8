import * as z from "zod";
import { labelled, whole } from "../model/fields.ts";
import { memoized } from "../model/memoized.ts";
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

/** What stands in for the settings that stored rules lack. */
function usualFor({ preset }: StoredRules): Rules {
  const own = Object.entries(PRESETS[preset].rules).filter(([name]) => RULEBOOK.settings[name]?.isForNewCommands);
  return { ...USUAL_RULES, ...Object.fromEntries(own) };
}

/** Rules stored before revisions existed are of the first. The same stored rules always give the same object. */
const rulesFrom = memoized((stored: StoredRules): Rules => ({ ...usualFor(stored), revision: 1, ...stored }) as Rules);

/** The settings that a revision brought to a campaign, with each game's values for them. */
export interface NewSettings {
  readonly revision: number;
  readonly presets: readonly StoredRules[];
}

/** What the newest revision brings to a campaign that has only the settings in these. */
export function settingsMissingFrom(...stored: readonly Partial<StoredRules>[]): NewSettings {
  const isMissing = ([name]: [string, unknown]): boolean => !stored.some((each) => name in each);
  const presets = Object.values(PRESETS).map(({ rules: { revision, preset, ...settings } }) => ({
    preset,
    ...Object.fromEntries(Object.entries(settings).filter(isMissing)),
  }));
  return { revision: REVISION, presets };
}

const carriedOver = memoized((_: StoredRules) => memoized((_: readonly NewSettings[]): Rules[] => []));

/**
 * Stored rules as they hold on a day of some revision. Older rules gain the settings that came up to that revision.
 * Newer rules go without those that came after it, where the GM left them as they were.
 */
export function inRevision(
  stored: StoredRules,
  revision: number,
  newSettings: readonly NewSettings[] = [settingsMissingFrom(stored)],
): Rules {
  const own = rulesFrom(stored);
  if (own.revision === revision) return own;
  const byRevision = carriedOver(stored)(newSettings);
  if (byRevision[revision]) return byRevision[revision];

  const isOlder = own.revision < revision;
  const between = newSettings.filter((each) => (isOlder ? each.revision <= revision : each.revision > revision));
  const gained: Record<string, unknown> = Object.assign(
    {},
    ...between.map(({ presets }) => presets.find(({ preset }) => preset === stored.preset)),
  );
  const chosen = Object.entries(stored).filter(([name, value]) => gained[name] !== value);
  const settings = isOlder ? { ...gained, ...stored } : Object.fromEntries(chosen);
  byRevision[revision] = { ...usualFor(stored), ...settings, preset: stored.preset, revision } as Rules;
  return byRevision[revision];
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
