import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import type { Entered } from "../../engine/day-log.ts";
import { decimal, flag, labelled, name, pace } from "../../model/fields.ts";
import { legsSchema, legText, readLegs } from "../../model/legs.ts";
import { distanceText, isMetric } from "../../model/units.ts";
import { commas } from "../../model/wording.ts";
import { PLACE } from "../rests/place.ts";
import { follow } from "./days-march.ts";
import { destinationOf, JOURNEY, turnedBack } from "./route.ts";
import { MILES_A_DAY, PACE } from "./speed.ts";

const EVENT = "journey-set";
const ROUTES_KEPT = 100;
const HOW_TO_WRITE = 'Give legs such as "60 miles forest, 12 miles road"';

const to = labelled(name, "To");
const haven = flag("It is a haven");
const mayGetLost = flag("They may get lost", "A secret check, each day off a road");
const stored = { to, from: name.optional(), legs: legsSchema, haven, mayGetLost, fromHaven: z.boolean().optional() };

const legsText = z.string().max(2_000).refine(readLegs, HOW_TO_WRITE).meta({ holds: "legs" });
const typedLegs = z.union([legsText, legsSchema], { error: HOW_TO_WRITE });

export const routeSchema = z.object(stored);
type Route = z.output<typeof routeSchema>;

const isSamePlace = (one = "", other = ""): boolean => one.toLowerCase() === other.toLowerCase();

/** The latest journeys that any party has set out on, each either way. Those from `here` come first. */
export function routesKnown(entered: Entered, here: string | null): Route[] {
  const made = entered<Route>({ eventType: EVENT }).slice(-ROUTES_KEPT).reverse();
  const routes = made.flatMap(({ to, from, legs, haven, mayGetLost, fromHaven }): Route[] => [
    { to, from, legs, haven, mayGetLost },
    { to: from ?? "Home", from: to, legs: legs.toReversed(), haven: fromHaven, mayGetLost },
  ]);
  const latest = new Map<string, Route>();
  for (const route of routes) {
    const ends = JSON.stringify([route.from, route.to]).toLowerCase();
    if (!latest.has(ends)) latest.set(ends, route);
  }
  const isFromHere = ({ from }: Route): number => Number(isSamePlace(from, here ?? ""));
  return [...latest.values()].sort((one, other) => isFromHere(other) - isFromHere(one));
}

export const setJourney = partyAction({
  command: "set-journey",
  event: EVENT,
  title: "Start a journey",
  description: "Say where they are bound, and over what ground. Each day of travel then brings them nearer",
  prominence: "common",
  example: { to: "The Old Tower", legs: "60 miles forest" },
  group: "party",
  words: ["travel", "journey"],
  fields: {
    to,
    legs: labelled(typedLegs.optional(), "Legs", "The way that was taken before, unless given"),
    haven,
    mayGetLost,
  },
  stored,
  forPlayers: () => ({ legs: undefined, haven: undefined, mayGetLost: undefined }),
  decide({ legs: typed, ...asked }, { subject, rules, entered }) {
    const place = PLACE.of(subject);
    const start = place.name === null || isSamePlace(place.name, asked.to) ? undefined : place.name;
    const here = { from: start, fromHaven: (start !== undefined && place.haven) || undefined };
    const legs = typeof typed === "string" ? readLegs(typed, isMetric(rules)) : typed;
    if (legs) return { ...asked, ...here, legs };
    const known = routesKnown(entered, place.name).find(
      ({ to, from }) => isSamePlace(to, asked.to) && (!from || !start || isSamePlace(from, start)),
    );
    if (!known) return `Nobody has gone to ${asked.to} from here. ${HOW_TO_WRITE}.`;
    return { ...known, ...here, haven: asked.haven ?? known.haven, mayGetLost: asked.mayGetLost ?? known.mayGetLost };
  },
  sentence: ({ to }, { party }) => `${party} sets out for ${to}`,
  play(party, { to, legs, haven = false, mayGetLost = false }, dayState) {
    const from = PLACE.of(party);
    const start = { made: 0, walked: 0, camp: from.name, hasTurnedBack: false, hasArrived: false };
    follow(dayState, party, { from, to: { name: to, haven }, legs, mayGetLost, ...start });
    const rules = dayState.rulesOf(party);
    const way = rules && commas(...legs.map((leg) => legText(leg, rules)), mayGetLost && "and they may get lost");
    if (way) dayState.report(way, { secret: true });
  },
});

export const turnBack = partyAction({
  command: "turn-back",
  event: "turned-back",
  description: "Go back the way that they came, even after arriving",
  group: "party",
  isNeedless: (party) => !JOURNEY.of(party),
  sentence: (_, { party }) => `${party} turns back`,
  play(party, _, dayState) {
    const journey = JOURNEY.of(party);
    if (!journey) return `${party.name} has made no journey to turn back from.`;
    if (journey.made + journey.walked === 0) return `${party.name} has not left yet. End the journey instead.`;
    const back = turnedBack(journey);
    follow(dayState, party, { ...back, camp: PLACE.of(party).name });
    dayState.report(`They are bound for ${destinationOf(back)}`);
  },
});

export const endJourney = partyAction({
  command: "end-journey",
  event: "journey-ended",
  description: "Stop counting the miles, wherever they are",
  group: "party",
  isNeedless: (party) => JOURNEY.of(party)?.hasArrived !== false,
  sentence: (_, { party }) => `${party} gives up the journey`,
  play: (party, _, dayState) =>
    JOURNEY.of(party)?.hasArrived === false ? dayState.set(party, JOURNEY, null) : `${party.name} is on no journey.`,
});

export const paceFields = {
  pace: labelled(pace.optional(), "Pace", "On a journey: slow makes ¾ of the miles, and fast 1¼"),
  milesPerDay: labelled(decimal(0.1, 10_000).optional(), "Miles a day", "On a journey: 24 unless you say"),
};

export const setPace = partyAction({
  command: "set-pace",
  event: "pace-set",
  description: "Say how fast they travel",
  main: "pace",
  example: { pace: "fast" },
  group: "party",
  words: pace.options.map((each) => ({ text: `${each} pace`, values: { pace: each } })),
  fields: paceFields,
  isNeedless: (party) => JOURNEY.of(party)?.hasArrived !== false,
  check: ({ pace, milesPerDay }) => given(pace, milesPerDay) === 0 && "Give a pace, or the miles a day.",
  sentence: ({ pace, milesPerDay }, { party, rules }) =>
    `${party} travels ${commas(milesPerDay && `${distanceText(milesPerDay, rules)} a day`, pace && `at a ${pace} pace`)}`,
  play(party, { pace, milesPerDay }, dayState) {
    if (pace) dayState.set(party, PACE, pace);
    if (milesPerDay) dayState.set(party, MILES_A_DAY, milesPerDay);
  },
});
