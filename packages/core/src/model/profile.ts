import * as z from "zod";
import { ABILITIES, byAbility } from "./abilities.ts";
import { byMeter, decimal, labelled, name, whole } from "./fields.ts";
import { LIMITS } from "./limits.ts";

const score = whole(1, 100).optional();
const saveBonus = whole(-100, 100).optional();
const meterStart = whole(-LIMITS.number);
const need = decimal(0, 1_000).optional();

/** What the GM says about a character. Harm never changes it; `edit-character` does. */
export const profileFields = {
  name: labelled(name, "Name"),
  maxHp: labelled(whole(1), "Maximum hit points"),
  abilities: labelled(z.strictObject(byAbility(() => score)), "Ability scores", "10 each unless given"),
  level: labelled(whole(0, 100), "Level", "1 unless given; 0 for a beast"),
  hitDie: labelled(z.literal([4, 6, 8, 10, 12, 20]), "Hit die", "8 unless given"),
  massDice: labelled(whole(1, 100), "Mass dice", "Hit dice from sheer size; 1 unless given"),
  warrior: labelled(z.boolean(), "Warrior", "Gains more hit points from a high CON in AD&D"),
  swimmer: labelled(z.boolean(), "Swimmer", "Lasts longer without air"),
  overweightPounds: labelled(decimal(0, 10_000), "Pounds overweight"),
  appetite: labelled(decimal(0.01, 1_000), "Appetite", "How many people's food, water and air they need"),
  mount: labelled(z.boolean(), "Mount", "Is served last, and cannot feed others"),
  castingAbility: labelled(z.enum(ABILITIES), "Casting ability"),
  saves: labelled(
    z.strictObject({
      str: saveBonus,
      dex: saveBonus,
      con: saveBonus,
      int: saveBonus,
      will: saveBonus,
      cha: saveBonus,
      death: whole(1, 100).optional(),
    }),
    "Saves",
    "Each as a bonus, the ability's modifier unless given; death as the number to reach",
  ),
  survival: labelled(
    whole(-100, 100),
    "Survival bonus",
    "For foraging and finding the way; the WIS modifier unless given",
  ),
  needs: labelled(
    z.strictObject({ food: need, water: need, air: need }),
    "Needs",
    "Each multiplies their appetite: 1 unless given, and 0 if they need none",
  ),
  meterStarts: labelled(byMeter(meterStart), "Meters start at", "Each as the meter says, unless given"),
  immuneTo: labelled(
    z.array(name).max(LIMITS.ailments),
    "Immune to",
    "Hazards that spare them, as furs keep off extreme cold",
  ),
  player: labelled(name, "Player"),
  class: labelled(name, "Class"),
  sourceId: labelled(name, "Id in another tool", "Finds them again when a newer file is brought in"),
};

export const profileChanges = z.strictObject(profileFields).partial();

const { abilities, castingAbility, saves, survival, needs, meterStarts, immuneTo, player, sourceId } = profileFields;
const OPTIONAL = { castingAbility, survival, immuneTo, player, class: profileFields.class, sourceId };

/** As stored: every default is written out, so that a later change of defaults cannot rewrite a character. */
export const fullProfile = z.strictObject({
  ...profileFields,
  ...z.object({ ...OPTIONAL, needs, meterStarts }).partial().shape,
  abilities: abilities.required(),
});
export type Profile = z.output<typeof fullProfile>;

type Clearable<Shape extends Record<string, z.ZodType>> = {
  [Field in keyof Shape]: z.ZodOptional<z.ZodNullable<Shape[Field]>>;
};

function clearable<Shape extends Record<string, z.ZodType>>(shape: Shape): Clearable<Shape> {
  const orNull = (field: z.ZodType): z.ZodType => field.nullable().meta({ ...field.meta() });
  const fields = Object.entries(shape).map(([name, field]) => [name, orNull(field).optional()]);
  return Object.fromEntries(fields);
}

/** Changes in which null clears a field that a character can do without. */
export const profileEdits = profileChanges.extend({
  ...clearable(OPTIONAL),
  ...clearable({
    saves: z.strictObject(clearable(saves.shape)).meta({ ...saves.meta() }),
    meterStarts: byMeter(meterStart.nullable()).meta({ holds: "meters", ...meterStarts.meta() }),
    needs: z.strictObject(clearable(needs.shape)).meta({ ...needs.meta() }),
  }),
});
export type ProfileChanges = z.output<typeof profileChanges>;
export type ProfileEdits = z.output<typeof profileEdits>;

export const ORDINARY_PROFILE: Profile = {
  name: "",
  maxHp: 1,
  abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  level: 1,
  hitDie: 8,
  massDice: 1,
  warrior: false,
  swimmer: false,
  overweightPounds: 0,
  appetite: 1,
  mount: false,
  saves: {},
};

function merged<Fields extends object>(fields: Fields | undefined, changes: object | null | undefined): Fields {
  const given = Object.entries(changes ?? {}).filter(([, value]) => value !== undefined);
  const all = Object.entries({ ...(changes !== null && fields), ...Object.fromEntries(given) });
  return Object.fromEntries(all.filter(([, value]) => value !== null)) as Fields;
}

/** Takes only a profile's own fields from `changes`, so a whole command or event can be passed. */
export function revised(profile: Profile, changes: ProfileEdits): Profile {
  const ifAny = (fields: object): object | null => (Object.keys(fields).length > 0 ? fields : null);
  return merged(profile, {
    ...Object.fromEntries(Object.entries(changes).filter(([field]) => field in profileFields)),
    abilities: merged(profile.abilities, changes.abilities),
    saves: merged(profile.saves, changes.saves),
    needs: ifAny(merged(profile.needs, changes.needs)),
    meterStarts: ifAny(merged(profile.meterStarts, changes.meterStarts)),
  });
}

/** A form folds the rest of a profile away. */
export const PROFILE_AT_A_GLANCE: readonly string[] = ["name", "maxHp", "abilities", "level", "hitDie"];
