import * as z from "zod";
import { characterAction, type ValuesIn } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { DayState, Impossible } from "../../engine/day-state.ts";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { flag, labelled, whole } from "../../model/fields.ts";
import { modifier } from "../../model/modifiers.ts";
import { thousandths } from "../../model/needs.ts";
import { type Party, PROVISIONS } from "../../model/party.ts";
import type { Rules } from "../../model/rules.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";
import { type Terrain, terrain, terrainText } from "../../model/terrain.ts";
import { provisionText } from "../../model/units.ts";
import { aside, signed, words } from "../../model/wording.ts";
import { AIR_SECONDS } from "../air/sealed-room.ts";
import { TERRAIN } from "../rests/place.ts";
import { addToPacks } from "../supplies/packs.ts";
import { rollSurvival, type SurvivalCheck } from "../survival.ts";

interface Find {
  /** How the dice fell: "13 +2 against 15". */
  readonly rolled: string;
  readonly pounds: number;
  readonly pints: number;
}

interface Foraging extends System {
  /** It is one roll a day, however many forage. */
  readonly isForParty?: true;
  /** With what the GM says of the search. */
  search(who: CharacterInPlay, check: Partial<SurvivalCheck>): Find;
}

const PINTS_IN_A_GALLON = 8;

function survivalCheck(who: CharacterInPlay, check: SurvivalCheck): ReturnType<typeof rollSurvival> {
  return rollSurvival(who, check, "foraging", (purpose, target) => who.roll(purpose, 20, undefined, target));
}

const FORAGING: Record<Rules["foraging"], Foraging> = {
  "one-in-six": {
    title: "1 in 6",
    isForParty: true,
    summary: "The party rolls a d6 once a day, and a 1 finds food for one person for 1d6 days.",
    search(who) {
      const face = who.roll("foraging", 6);
      const days = face === 1 ? who.roll("days of food found", 6) : 0;
      return { rolled: `${face} on a d6`, pounds: days * who.rules.foodPounds, pints: 0 };
    },
  },
  "survival-3e": {
    title: "Survival (3rd edition)",
    summary: "A check against DC 10 finds a day's food and water for one, and for one more for every 2 over.",
    features: ["survival-checks"],
    search(who, { dc = 10, bonus }) {
      const { margin, rolled } = survivalCheck(who, { dc, bonus });
      const fed = margin < 0 ? 0 : 1 + Math.floor(margin / 2);
      return { rolled, pounds: fed * who.rules.foodPounds, pints: fed * who.rules.waterPints };
    },
  },
  "survival-5e": {
    title: "Survival (5th edition)",
    summary: "A check against DC 15 finds 1d6 + the WIS modifier pounds of food, and likewise gallons of water.",
    features: ["survival-checks"],
    search(who, { dc = 15, bonus }) {
      const { margin, rolled } = survivalCheck(who, { dc, bonus, poisonHinders: true });
      if (margin < 0) return { rolled, pounds: 0, pints: 0 };
      const found = (purpose: string): number => Math.max(1, who.roll(purpose, 6) + modifier(who.state, "wis"));
      return { rolled, pounds: found("food found"), pints: PINTS_IN_A_GALLON * found("water found") };
    },
  },
};

const settings = {
  foraging: setting(z.enum(["one-in-six", "survival-3e", "survival-5e"]), "one-in-six", "Foraging", {
    isForNewCommands: true,
    isCommon: true,
  }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

// biome-ignore format: a row for each DC
const TERRAIN_DC: Record<Terrain, number> = {
  coast: 10, forest: 10, jungle: 10, swamp: 10,
  grassland: 15, hills: 15, "open-water": 15,
  arctic: 20, desert: 20, mountains: 20, underdark: 20, city: 20,
};

const fields = {
  terrain: labelled(
    terrain.optional(),
    "Terrain",
    "The party's unless given. DC 10 in coast, forest, jungle or swamp; 15 in grassland, hills or open water; 20 elsewhere",
  ),
  dc: labelled(whole(1, 100).optional(), "DC", "In place of the terrain's"),
  bonus: labelled(whole(-100, 100).optional(), "Survival bonus", "The one on their sheet unless given"),
};
const fieldsNeed = { terrain: "survival-checks", dc: "survival-checks", bonus: "survival-checks" };
type Search = ValuesIn<typeof fields>;

/** Of a character, or of a party that has had its one roll. */
const FORAGED_TODAY = new StateField("foraged-today", false);
/** Their standing order to forage, if they have one. */
const EVERY_DAY = new StateField<Search | null>("forages", null);

function remarks({ terrain, dc, bonus }: Search): string {
  return aside(terrain && terrainText(terrain), dc && `DC ${dc}`, bonus !== undefined && `at ${signed(bonus)}`);
}

/** Before revision 3, each forager had a roll of their own. */
function rollsForParty({ rules }: Character): boolean {
  return rules.revision >= 3 && FORAGING[rules.foraging].isForParty === true;
}

function carryOver(dayState: DayState, party: Party, into: Party): void {
  if (FORAGED_TODAY.of(party)) dayState.set(into, FORAGED_TODAY, true);
}

function search(dayState: DayState, who: CharacterInPlay, { terrain: named, dc, bonus }: Search): Impossible {
  const { party, state } = who;
  if (!party) return `${who.name} is in town, where all are fed.`;
  if (party.food === null && party.water === null)
    return `${party.name} counts no food or water. Set its supplies first.`;
  if (AIR_SECONDS.of(party) !== null)
    return `${party.name} is sealed in, so nobody can forage. Unseal the party first.`;
  // As with a meal, one that is entered for the listless counts: to refuse it could give a secret away.
  if (who.rules.revision < 3 ? state.condition.helpless : state.condition.collapsed)
    return `${who.name} is in no state to forage.`;
  if (who.get(FORAGED_TODAY)) return `${who.name} has already foraged on day ${dayState.day}.`;
  if (rollsForParty(state)) {
    if (FORAGED_TODAY.of(party)) return `${party.name} has had its one roll for foraging on day ${dayState.day}.`;
    dayState.set(party, FORAGED_TODAY, true);
  }

  who.set(FORAGED_TODAY, true);
  const terrain = named ?? TERRAIN.of(party) ?? undefined;
  const find = FORAGING[who.rules.foraging].search(who, { dc: dc ?? (terrain && TERRAIN_DC[terrain]), bonus });
  const found = PROVISIONS.flatMap((provision) => {
    const amount = provision === "food" ? find.pounds : find.pints;
    if (amount === 0) return [];
    if (party[provision] !== null) addToPacks(dayState, party, provision, thousandths(amount));
    return provisionText(amount, provision, who.rules);
  });
  who.explain("foraging", `Foraging (${find.rolled}) finds ${found.join(" and ") || "nothing"}`);
}

const forage = characterAction({
  command: "forage",
  event: "foraged",
  description: "Search for food and water, once a day",
  players: { character: "their-own" },
  group: "meals",
  fields,
  fieldsNeed,
  skips: (character, _, earlier) =>
    rollsForParty(character) &&
    (character.condition.helpless || earlier.some(({ party }) => party === character.party)),
  sentence: (event, { who }) => words(`${who} forages`, remarks(event)),
  play: (who, event, dayState) => search(dayState, who, event),
});

const setForaging = characterAction({
  command: "set-foraging",
  event: "foraging-set",
  title: "Forage every day",
  description: "Forage at each day's end, before meals, until they go to town; or stop",
  group: "meals",
  fields: { ...fields, stop: flag("Stop foraging") },
  fieldsNeed,
  evenIfDead: true,
  isNeedless: (character) => character.condition.dead && !EVERY_DAY.of(character),
  sentence: (event, { who }) =>
    event.stop ? `${who} stops foraging` : words(`${who} forages every day`, remarks(event)),
  play: (who, { terrain, dc, bonus, stop }) => who.set(EVERY_DAY, stop ? null : { terrain, dc, bonus }),
});

const FIFTH = { foraging: "survival-5e" } as const;

export const foraging = {
  settings,
  presets: { "3e": { foraging: "survival-3e" }, "5e": FIFTH, "5e-2024": FIFTH },
  systems: { foraging: FORAGING },
  features: { "survival-checks": "Survival checks" },
  actions: [forage, setForaging],
  orders: {
    forage: {
      schema: labelled(z.union([z.boolean(), whole(1, 100)]).optional(), "Forage every day"),
      command: (order: boolean | number) => ({
        type: setForaging.commandType,
        ...(typeof order === "number" ? { dc: order } : { stop: !order || undefined }),
      }),
    },
  },
  dawn: (who) => who.set(FORAGED_TODAY, false),
  // Before revision 3 the order followed them through town.
  move(who, _, to) {
    if (!to && who.rules.revision >= 3) who.set(EVERY_DAY, null);
  },
  party: {
    split: carryOver,
    merge: carryOver,
    endDay: (dayState, party) => dayState.set(party, FORAGED_TODAY, false),
    beforeMeals(dayState, _, diners) {
      for (const who of diners) {
        const order = who.get(EVERY_DAY);
        if (order && !who.state.condition.helpless) search(dayState, who, order);
      }
    },
  },
  reminders(character) {
    const order = EVERY_DAY.of(character);
    return order ? [words("Forages every day", remarks(order))] : [];
  },
} satisfies Mechanic;
