import * as z from "zod";
import { backdating, command, forCharacters, forParty } from "../model/command.ts";
import { characterName, dayOrDate, id, labelled, name, partyName, rationOrder, weather } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { profileChanges, profileFields } from "../model/profile.ts";
import { RULEBOOK } from "../rulebook.ts";

import { partyActivity, RATIONS } from "./time-commands.ts";

export const newId = labelled(id.optional(), "Id", "Made from the name unless given");
const members = labelled(z.array(characterName).max(LIMITS.characters), "Members");

/** Who is where, and on what orders. */
export const PARTY_COMMANDS = [
  command(
    "add-character",
    {
      title: "Add character",
      group: "party",
      description: "Bring in a character or a mount",
      main: "name",
      example: { name: "Jepper", maxHp: 12, abilities: { str: 12, dex: 14, con: 16 } },
    },
    {
      ...profileChanges.shape,
      name: profileFields.name,
      maxHp: profileFields.maxHp,
      id: newId,
      party: labelled(partyName.nullable().optional(), "Party", "null leaves them in town"),
      ...backdating,
    },
  ),
  command(
    "form-party",
    {
      title: "Form party",
      group: "party",
      description: "Set out from town as a new party",
      main: "name",
      example: { name: "North", characters: ["ada"] },
    },
    {
      id: newId,
      name: labelled(name, "Name"),
      characters: members.optional(),
      startDay: labelled(dayOrDate.optional(), "Start day", "The latest day that any party has reached, unless given"),
      ...backdating,
    },
  ),
  command(
    "join",
    {
      title: "Join party",
      group: "party",
      description: "Join a party on its day",
      main: "party",
      example: { character: "jepper", party: "north" },
    },
    { ...forCharacters, ...forParty, ...backdating },
  ),
  command(
    "split",
    {
      title: "Split party",
      group: "party",
      description: "Send some members off with their share of the supplies",
      main: "name",
      example: { name: "Scouts", characters: ["jepper"] },
    },
    { ...forParty, id: newId, name: labelled(name, "Name"), characters: members.min(1), ...backdating },
  ),
  command(
    "merge",
    {
      title: "Merge parties",
      group: "party",
      description: "The party that is behind catches up, then both pool everything",
      main: "party",
      example: { party: "scouts", into: "party" },
    },
    { party: partyName, into: labelled(partyName, "Into"), ...backdating },
  ),
  command(
    "set-orders",
    {
      title: "Set orders",
      group: "supplies",
      description: "Set the standing rations, weather and activity, or one character's exception",
      example: { food: "half", weather: "hot" },
    },
    {
      ...forParty,
      ...forCharacters,
      food: labelled(rationOrder, "Food", `${RATIONS}; party ends a character's exception`),
      water: labelled(rationOrder, "Water", `${RATIONS}; party ends a character's exception`),
      weather: labelled(weather.optional(), "Weather"),
      activity: partyActivity,
      ...(Object.fromEntries(Object.entries(RULEBOOK.orders).map(([name, { schema }]) => [name, schema])) as Record<
        never,
        never
      >),
      ...backdating,
    },
  ),
] as const;
