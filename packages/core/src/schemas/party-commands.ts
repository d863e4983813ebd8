import * as z from "zod";
import type { Phrase } from "../model/about.ts";
import { backdating, command, forCharacters, forParty } from "../model/command.ts";
import {
  activity,
  characterName,
  dayOrDate,
  id,
  labelled,
  name,
  partyName,
  ration,
  rationOrder,
  weather,
} from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";
import { orderText, PROVISIONS } from "../model/party.ts";
import { PROFILE_AT_A_GLANCE, profileChanges, profileFields } from "../model/profile.ts";
import { RULEBOOK } from "../rulebook.ts";
import { partyActivity, RATIONS } from "./time-commands.ts";

export const newId = labelled(id.optional(), "Id", "Made from the name unless given");
const members = labelled(z.array(characterName).max(LIMITS.characters), "Members");

/** Each order as its menu puts it: "half rations", which are of food unless they say water. */
const ORDER_PHRASES: readonly Phrase[] = [
  ...ration.options.flatMap((choice) => {
    const text = orderText("food", choice);
    const naming = (order: string): Phrase[] =>
      [text, text.replace(" rations", "")].map((text) => ({ text: `${text} ${order}`, values: { [order]: choice } }));
    return [{ text, values: { food: choice } }, ...PROVISIONS.flatMap(naming)];
  }),
  { text: "no food or water", values: { food: "none", water: "none" } },
  ...weather.options.map((choice) => ({ text: `${choice} weather`, values: { weather: choice } })),
  ...activity.options.map((choice) => ({ text: orderText("activity", choice), values: { activity: choice } })),
];

const mechanicsOrders: Record<never, never> = Object.fromEntries(
  Object.entries(RULEBOOK.orders).map(([name, { schema }]) => [name, schema]),
);

/** Who is where, and on what orders. */
export const PARTY_COMMANDS = [
  command({
    command: "add-character",
    group: "party",
    description: "Bring in a character or a mount",
    prominence: "common",
    whom: { party: "Party", noParty: "In town" },
    atAGlance: PROFILE_AT_A_GLANCE,
    fieldFeatures: { meterStarts: "meters" },
    example: { name: "Jepper", maxHp: 12, abilities: { str: 12, dex: 14, con: 16 } },
    fields: {
      ...profileChanges.shape,
      name: profileFields.name,
      maxHp: profileFields.maxHp,
      id: newId,
      party: labelled(partyName.nullable().optional(), "Party", "null leaves them in town"),
      ...backdating,
    },
  }),
  command({
    command: "form-party",
    group: "party",
    description: "Set out from town as a new party",
    button: { text: "Form an expedition" },
    whom: { title: "Who sets out from town", among: "town" },
    example: { name: "North", characters: ["ada"] },
    fields: {
      id: newId,
      name: labelled(name, "Name"),
      characters: members.optional(),
      startDay: labelled(dayOrDate.optional(), "Start day", "The latest day that any party has reached, unless given"),
      ...backdating,
    },
  }),
  command({
    command: "join",
    title: "Join party",
    group: "party",
    description: "Join a party on its day",
    button: { text: "Take someone in" },
    whom: { party: "Party", among: "other-parties" },
    evenIfDead: true,
    main: "party",
    example: { character: "jepper", party: "north" },
    fields: { ...forCharacters, ...forParty, ...backdating },
  }),
  command({
    command: "split",
    title: "Split party",
    group: "party",
    description: "Send some members off with their share of the supplies",
    words: ["split"],
    evenIfDead: true,
    example: { name: "Scouts", characters: ["jepper"] },
    fields: { ...forParty, id: newId, name: labelled(name, "Name"), characters: members.min(1), ...backdating },
  }),
  command({
    command: "merge",
    title: "Merge parties",
    group: "party",
    description: "The party that is behind catches up, then both pool everything",
    whom: { party: "Party" },
    looksAhead: true,
    example: { party: "scouts", into: "party" },
    fields: { party: partyName, into: labelled(partyName, "Into"), ...backdating },
  }),
  command({
    command: "set-orders",
    group: "supplies",
    description: "Set the standing rations, weather and activity, or one character's exception",
    whom: { partyFields: ["weather", "activity", "pace", "milesPerDay"] },
    words: ["orders", ...ORDER_PHRASES],
    qualifiers: { rations: {} },
    example: { food: "half", weather: "hot" },
    fields: {
      ...forParty,
      ...forCharacters,
      food: labelled(rationOrder, "Food", `${RATIONS}; party ends a character's exception`),
      water: labelled(rationOrder, "Water", `${RATIONS}; party ends a character's exception`),
      weather: labelled(weather.optional(), "Weather"),
      activity: partyActivity,
      ...mechanicsOrders,
      ...backdating,
    },
  }),
] as const;
