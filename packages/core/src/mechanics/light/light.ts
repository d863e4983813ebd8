import * as z from "zod";
import type { Names } from "../../engine/action.ts";
import { partyAction } from "../../engine/action.ts";
import type { DayState } from "../../engine/day-state.ts";
import { deserted } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import type { TimeStep } from "../../engine/steps.ts";
import { flag, id } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Party } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { spanText } from "../../model/time-text.ts";
import { aside, capitalized, commas, phrases, words } from "../../model/wording.ts";
import { countOf, setCount, shareByHead } from "../items/counts.ts";
import { itemName, onlySoMany, withItemId } from "../items/items.ts";
import { countText, type ItemKind, itemKinds, kindFor, kindOf, kindsFor } from "../items/kinds.ts";

/** One that has been lit. */
interface Light {
  readonly item: string;
  readonly secondsLeft: number;
  readonly keepLit: boolean;
}

const BURNING = new StateField<readonly Light[]>("lights", []);
/** Put out, with time left in them. */
const DOUSED = new StateField<readonly Light[]>("doused", []);
/** The last light has burnt out while they were up and about. */
const IN_THE_DARK = new StateField("in-the-dark", false);

/** Whether there is another to light: one that was doused, or one in the packs. */
function hasAnother(party: Party, item: string): boolean {
  return DOUSED.of(party).some((stub) => stub.item === item) || countOf(party, item) !== 0;
}

/** Takes one that was doused or, failing that, one from the packs. Nothing if there is none. */
function kindle(dayState: DayState, party: Party, kind: ItemKind, keepLit: boolean): Light | undefined {
  const now = dayState.current(party);
  const stubs = DOUSED.of(now);
  const place = stubs.findIndex(({ item }) => item === kind.id);
  const [stub, carried] = [stubs[place], countOf(now, kind.id)];
  if (stub) {
    dayState.set(party, DOUSED, stubs.toSpliced(place, 1));
    return { ...stub, keepLit };
  }
  if (carried === 0 || kind.burns === undefined) return undefined;
  if (carried !== undefined) setCount(dayState, party, kind.id, carried - 1);
  return { item: kind.id, secondsLeft: kind.burns, keepLit };
}

function burntOutText(kind: ItemKind, burnt: number, relit: number): string {
  const gone = `${countText(kind, burnt)} ${burnt === 1 ? "burns" : "burn"} out`;
  const lit = burnt === 1 ? "the next is lit" : `${relit} more ${relit === 1 ? "is" : "are"} lit`;
  return capitalized(relit > 0 ? `${gone}, and ${lit}` : gone).replace(/^1 /, "One ");
}

/** From one that burns out to the next, so that two lights share a stack in the order in which they need it. */
function burn(dayState: DayState, party: Party, seconds: number, timeStep: TimeStep): void {
  let burning = BURNING.of(party);
  if (burning.length === 0) return;
  const kinds = kindsFor(dayState, party);
  const tally = new Map<string, { burnt: number; relit: number }>();
  const replace = ({ item, keepLit }: Light): Light[] => {
    const next = keepLit && timeStep !== "night" ? kindle(dayState, party, kindOf(kinds, item), true) : undefined;
    const { burnt = 0, relit = 0 } = tally.get(item) ?? {};
    tally.set(item, { burnt: burnt + 1, relit: relit + (next ? 1 : 0) });
    return next ? [next] : [];
  };
  for (let left = seconds; left > 0 && burning.length > 0; ) {
    const span = Math.min(left, ...burning.map(({ secondsLeft }) => secondsLeft));
    burning = burning.flatMap((light) =>
      light.secondsLeft > span ? { ...light, secondsLeft: light.secondsLeft - span } : replace(light),
    );
    left -= span;
  }
  dayState.set(party, BURNING, burning);
  for (const [item, { burnt, relit }] of tally) dayState.report(burntOutText(kindOf(kinds, item), burnt, relit));
  if (burning.length > 0) return;
  if (timeStep !== "night") dayState.set(party, IN_THE_DARK, true);
  dayState.report("The last light has gone out", { stops: "if-asked" });
}

const lightInView = z.object({
  item: z.string(),
  name: z.string(),
  minutesLeft: z.number(),
  keepLit: z.boolean(),
  goingOut: z.boolean().describe("It has a turn or less, and none will be lit from it"),
});
const stubInView = lightInView.pick({ item: true, minutesLeft: true });

const keepLit = flag("Keep it lit", "Light the next as each one goes out");

/** "a torch" */
function oneOf(item: string, { rules, entered }: Names): string {
  const noun = kindOf(itemKinds(rules, entered), item).one;
  return `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

function needsLight(party: Party): boolean {
  return BURNING.of(party).length > 0 || IN_THE_DARK.of(party);
}

const lightOne = partyAction({
  command: "light",
  event: "lit",
  description: "Light a torch, a candle or a lantern's oil",
  calledBy: "item",
  usual: { keepLit: true },
  example: { item: "torch", keepLit: true },
  players: { party: "their-own", fields: ["item", "keepLit"] },
  group: "light",
  fields: { item: itemName, keepLit },
  stored: { item: id, keepLit },
  decide: withItemId,
  sentence: ({ item, keepLit }, names) =>
    words(`${names.party} lights ${oneOf(item, names)}`, aside(keepLit && "kept lit")),
  play(party, { item, keepLit = false }, dayState) {
    if (party.members.length === 0) return deserted(party);
    const [kind, burning] = [kindFor(dayState, party, item), BURNING.of(party)];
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
  sentence: ({ item }, names) => `${names.party} ${item ? `puts out ${oneOf(item, names)}` : "needs no light now"}`,
  play(party, { item }, dayState) {
    const burning = BURNING.of(party);
    const out = item === undefined ? burning : burning.filter((light) => light.item === item).slice(0, 1);
    if (out.length === 0 && (item !== undefined || !IN_THE_DARK.of(party))) {
      const what = item === undefined ? "light" : kindFor(dayState, party, item).one;
      return `${party.name} has no ${what} burning.`;
    }
    const left = burning.filter((light) => !out.includes(light));
    dayState.set(party, BURNING, left);
    dayState.set(party, DOUSED, [...DOUSED.of(party), ...out]);
    dayState.set(party, IN_THE_DARK, false);
  },
});

function stubOf({ item, secondsLeft }: Light): z.output<typeof stubInView> {
  return { item, minutesLeft: Math.ceil(secondsLeft / 60) };
}

function lineFor({ name, minutesLeft, keepLit, goingOut }: z.output<typeof lightInView>): string {
  const left = spanText(60 * minutesLeft);
  return commas(`Burning: ${name}, ${left} left`, keepLit && "kept lit", goingOut && "going out");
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
      dayState.reset(party, BURNING, DOUSED, IN_THE_DARK);
    },
    comeHome: (dayState, party) => dayState.reset(party, BURNING, DOUSED, IN_THE_DARK),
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
      (lights) => lights.map(lineFor),
    ),
    doused: partyField(z.array(stubInView).describe("Lit again first"), (party) => DOUSED.of(party).map(stubOf)),
    inTheDark: partyField(
      z.boolean(),
      (party) => IN_THE_DARK.of(party),
      (isDark) => phrases(isDark && "In the dark"),
    ),
  },
} satisfies Mechanic;
