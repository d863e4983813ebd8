import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import { deserted } from "../../engine/day-state.ts";
import { flag, labelled, whole } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { fromThousandths } from "../../model/needs.ts";
import { PROVISIONS } from "../../model/party.ts";
import { provisionText } from "../../model/units.ts";
import { commas, counted, words } from "../../model/wording.ts";
import { countOf, dailyUse, setCount } from "../items/counts.ts";
import { countText, kindsFor } from "../items/kinds.ts";
import { addToPacks, CAPACITY, demandOf, overDays, roomFor, usable } from "./packs.ts";

export const pack = partyAction({
  command: "pack",
  event: "packed",
  title: "Pack for a journey",
  description: "Top up what is counted, to last so many days, or their journey, on the present orders",
  main: "days",
  example: { days: 10 },
  group: "supplies",
  words: ["pack"],
  fields: {
    days: labelled(whole(1, LIMITS.daysPerCommand).optional(), "Days"),
    journey: labelled(z.enum(["there", "there-and-back"]).optional(), "Or for their journey"),
    fromStores: flag("From the town's stores", "What they lack is bought"),
  },
  recordsParty: true,
  check: ({ days, journey }) => given(days, journey) !== 1 && "Give either the days, or the journey that it is for.",
  sentence: ({ days, journey, fromStores }, { party }) =>
    words(
      `${party} packs for ${days ? counted(days, "day") : `the journey ${journey?.replaceAll("-", " ")}`}`,
      fromStores && "from the town's stores",
    ),
  play(before, { days: stated, journey }, dayState) {
    const rules = dayState.rulesOf(before);
    if (!rules) return deserted(before);
    const { daysOfJourney } = dayState.rulebook.partySteps;
    const days = stated ?? daysOfJourney.flatMap((step) => step(dayState, before, journey !== "there") ?? [])[0];
    if (days === undefined) return `${before.name} is on no journey that it can make. Start one, or give the days.`;
    if (days > LIMITS.daysPerCommand) return `That journey takes over ${LIMITS.daysPerCommand} days. Give the days.`;
    const members = dayState.livingStates(before);
    const kinds = kindsFor(dayState, before).filter(({ id, daily }) => daily && countOf(before, id) !== undefined);
    const countsNothing = before.food === null && before.water === null && kinds.length === 0;
    if (countsNothing && before.revision < 3)
      return `${before.name} counts nothing that a day uses up. Set its supplies first.`;
    const party = countsNothing ? dayState.change(before, { food: 0, water: 0 }) : before;
    const provisions = PROVISIONS.filter((provision) => party[provision] !== null);
    if (countsNothing) dayState.report("Food and water are counted from now on");

    const added: string[] = [];
    for (const provision of provisions) {
      const demand = demandOf(dayState.rulebook, { ...party, food: null, water: null }, members, provision);
      const lacking = overDays(demand, days) - usable(party, provision, dayState.day, demand);
      const fits = Math.min(lacking, roomFor(party, provision));
      if (lacking > 0) addToPacks(dayState, party, provision, lacking);
      if (fits > 0) added.push(provisionText(fromThousandths(fits), provision, rules));
    }
    for (const kind of kinds) {
      const lacking = days * dailyUse(kind, members) - (countOf(party, kind.id) ?? 0);
      if (lacking <= 0) continue;
      setCount(dayState, party, kind.id, days * dailyUse(kind, members));
      added.push(countText(kind, lacking));
    }
    dayState.report(`Added: ${commas(...added) || "nothing"}`);
  },
});

export const refill = partyAction({
  command: "refill",
  event: "refilled",
  title: "Refill water",
  description: "Fill every skin and barrel",
  group: "supplies",
  words: ["fill up", "refill waterskins", "refill"],
  sentence: (_, { party }) => `${party} fills up with water`,
  play(party, _, dayState) {
    if (CAPACITY.of(party) === null) return `Say how much water ${party.name} has room for first: set its supplies.`;
    addToPacks(dayState, party, "water", roomFor(party, "water"));
  },
});
