import * as z from "zod";
import { partyAction } from "../../engine/action.ts";
import { type DayState, deserted } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import { flag, id } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Party } from "../../model/party.ts";
import { spanText } from "../../model/time-text.ts";
import { aside, capitalized, commas, phrases, words } from "../../model/wording.ts";
import { shareByHead } from "../items/counts.ts";
import { itemName, onlySoMany, withItemId } from "../items/items.ts";
import { itemKinds, kindOf, kindsFor } from "../items/kinds.ts";
import { BURNING, burn, DOUSED, hasAnother, IN_THE_DARK, kindle, type Light } from "./flames.ts";

const lightInView = z.object({
  item: z.string(),
  name: z.string(),
  minutesLeft: z.number(),
  keepLit: z.boolean(),
  goingOut: z.boolean().describe("It has a turn or less, and none will be lit from it"),
});
const stubInView = lightInView.pick({ item: true, minutesLeft: true });

const keepLit = flag("Keep it lit", "Light the next as each one goes out");

function withArticle(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

function needsLight(party: Party): boolean {
  return BURNING.of(party).length > 0 || IN_THE_DARK.of(party);
}

const lightOne = partyAction({
  command: "light",
  event: "lit",
  title: "Light",
  description: "Light a torch, a candle or a lantern's oil",
  calledBy: "item",
  usual: { keepLit: true },
  main: "item",
  example: { item: "torch", keepLit: true },
  players: { party: "their-own", fields: ["item", "keepLit"] },
  group: "light",
  fields: { item: itemName, keepLit },
  stored: { item: id, keepLit },
  decide: withItemId,
  sentence: ({ item, keepLit }, { party, rules, entered }) =>
    words(`${party} lights ${withArticle(kindOf(itemKinds(rules, entered), item).one)}`, aside(keepLit && "kept lit")),
  play(party, { item, keepLit = false }, dayState) {
    if (party.members.length === 0) return deserted(party);
    const [kind, burning] = [kindOf(kindsFor(dayState, party), item), BURNING.of(party)];
    if (kind.burns === undefined) return `No light comes of ${kind.many}. Define how long one burns.`;
    if (burning.length >= LIMITS.lights) return `A party can have at most ${LIMITS.lights} lights burning.`;
    const lit = kindle(dayState, party, kind, keepLit);
    if (!lit) return onlySoMany(dayState, party, kind, 0);
    dayState.set(party, BURNING, [...burning, lit]);
    dayState.set(party, IN_THE_DARK, false);
  },
});

const douse = partyAction({
  command: "douse",
  event: "doused",
  title: "Douse",
  description: "Put out a light, or all of them, and keep the time that is left",
  button: { text: "Back in daylight", values: {} },
  main: "item",
  example: { item: "torch" },
  players: { party: "their-own", fields: ["item"] },
  group: "light",
  words: ["put out", "put it out"],
  isNeedless: (party) => !needsLight(party),
  fields: { item: itemName.optional().meta({ title: "Item", description: "Every light, unless given" }) },
  stored: { item: id.optional() },
  decide: withItemId,
  sentence: ({ item }, { party, rules, entered }) =>
    item === undefined
      ? `${party} needs no light now`
      : `${party} puts out ${withArticle(kindOf(itemKinds(rules, entered), item).one)}`,
  play(party, { item }, dayState) {
    const burning = BURNING.of(party);
    const out = item === undefined ? burning : burning.filter((light) => light.item === item).slice(0, 1);
    if (out.length === 0 && (item !== undefined || !IN_THE_DARK.of(party))) {
      const what = item === undefined ? "light" : kindOf(kindsFor(dayState, party), item).one;
      return `${party.name} has no ${what} burning.`;
    }
    dayState.set(
      party,
      BURNING,
      burning.filter((light) => !out.includes(light)),
    );
    dayState.set(party, DOUSED, [...DOUSED.of(party), ...out]);
    dayState.set(party, IN_THE_DARK, false);
  },
});

function clear(dayState: DayState, party: Party): void {
  for (const lights of [BURNING, DOUSED]) dayState.set(party, lights, []);
  dayState.set(party, IN_THE_DARK, false);
}

function stubOf({ item, secondsLeft }: Light): z.output<typeof stubInView> {
  return { item, minutesLeft: Math.ceil(secondsLeft / 60) };
}

export const light = {
  actions: [lightOne, douse],
  byTurns: (party) => (needsLight(party) ? douse.commandType : undefined),
  party: {
    dueIn: (_, party) => Math.min(...BURNING.of(party).map(({ secondsLeft }) => secondsLeft)),
    spend(dayState, party, seconds, pace) {
      burn(dayState, party, seconds, pace);
      if (pace === "night" && IN_THE_DARK.of(party)) dayState.set(party, IN_THE_DARK, false);
      return seconds;
    },
    /** Burning lights are shared as items are. Those who take none from a party that needs light are in the dark. */
    split(dayState, party, into, going) {
      const burning = BURNING.of(party);
      const kept = burning.length - shareByHead(dayState, party, going, burning.length);
      dayState.set(party, BURNING, burning.slice(0, kept));
      dayState.set(into, BURNING, burning.slice(kept));
      dayState.set(into, IN_THE_DARK, IN_THE_DARK.of(party) || (kept > 0 && kept === burning.length));
    },
    merge(dayState, party, into) {
      for (const lights of [BURNING, DOUSED]) dayState.set(into, lights, [...lights.of(into), ...lights.of(party)]);
      if (BURNING.of(party).length > 0) dayState.set(into, IN_THE_DARK, false);
      clear(dayState, party);
    },
    comeHome: clear,
  },
  partyView: {
    lights: partyField(
      z.array(lightInView),
      (party, _, { rules, entered }) =>
        BURNING.of(party).map((each) => ({
          ...stubOf(each),
          name: capitalized(kindOf(itemKinds(rules, entered), each.item).one),
          keepLit: each.keepLit,
          goingOut: each.secondsLeft <= 60 * rules.turnMinutes && !(each.keepLit && hasAnother(party, each.item)),
        })),
      (lights) =>
        lights.map(({ name, minutesLeft, keepLit, goingOut }) =>
          commas(
            `Burning: ${name}`,
            `${spanText(60 * minutesLeft)} left`,
            keepLit && "kept lit",
            goingOut && "going out",
          ),
        ),
    ),
    doused: partyField(z.array(stubInView).describe("Lit again first"), (party) => DOUSED.of(party).map(stubOf)),
    inTheDark: partyField(
      z.boolean(),
      (party) => IN_THE_DARK.of(party),
      (isDark) => phrases(isDark && "In the dark"),
    ),
  },
} satisfies Mechanic;
