import * as z from "zod";
import { ABILITIES } from "../model/abilities.ts";
import { decimal, labelled, name, whole } from "../model/fields.ts";

const score = whole(1, 100).optional();
const saveBonus = whole(-100, 100).optional();

/** What the GM says about a character. Harm never changes it; `edit-character` does. */
export const profileFields = {
  name: labelled(name, "Name"),
  maxHp: labelled(whole(1), "Maximum hit points"),
  abilities: labelled(
    z.strictObject({ str: score, dex: score, con: score, int: score, wis: score, cha: score }),
    "Ability scores",
    "10 each unless given",
  ),
  level: labelled(whole(0, 100), "Level", "1 unless given; 0 for a beast"),
  hitDie: labelled(z.literal([4, 6, 8, 10, 12]), "Hit die", "8 unless given"),
  massDice: labelled(whole(1, 100), "Mass dice", "Hit dice from sheer size; 1 unless given"),
  warrior: labelled(z.boolean(), "Warrior", "Gains more hit points from a high CON in AD&D"),
  swimmer: labelled(z.boolean(), "Swimmer", "Lasts longer without air"),
  overweightPounds: labelled(decimal(0, 10_000), "Pounds overweight"),
  appetite: labelled(decimal(0.01, 1_000), "Appetite", "How many people's food, water and air they need"),
  mount: labelled(z.boolean(), "Mount", "Is served last, and cannot feed others"),
  castingAbility: labelled(z.enum(ABILITIES), "Casting ability"),
  saves: labelled(
    z.strictObject({ will: saveBonus, con: saveBonus, death: whole(1, 100).optional() }),
    "Saves",
    "WILL and CON as bonuses; death as the number to reach",
  ),
};

export const profileChanges = z.strictObject(profileFields).partial();
export type ProfileChanges = z.output<typeof profileChanges>;

/** As stored: every default is written out, so that a later change of defaults cannot rewrite a character. */
export const fullProfile = z.strictObject({
  ...profileFields,
  abilities: profileFields.abilities.required(),
  castingAbility: profileFields.castingAbility.optional(),
});
export type Profile = z.output<typeof fullProfile>;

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

/** Takes only a profile's own fields from `changes`, so a whole command or event can be passed. */
export function revised(profile: Profile, changes: ProfileChanges): Profile {
  const given = Object.entries(changes).filter(([field, value]) => field in profileFields && value !== undefined);
  return {
    ...profile,
    ...Object.fromEntries(given),
    abilities: { ...profile.abilities, ...changes.abilities },
    saves: { ...profile.saves, ...changes.saves },
  };
}
