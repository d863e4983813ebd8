import * as z from "zod";
import { characterAction, partyAction } from "../engine/action.ts";
import type { CharacterInPlay } from "../engine/character-in-play.ts";
import { type DayState, deserted } from "../engine/day-state.ts";
import type { Mechanic } from "../engine/mechanic.ts";
import { partyField } from "../engine/mechanic.ts";
import type { Party } from "../model/party.ts";
import { StateField } from "../model/state-field.ts";

declare module "../engine/steps.ts" {
  interface MechanicSteps {
    endEncounter?(who: CharacterInPlay): void;
    exert?(who: CharacterInPlay): void;
  }
}

export const IN_ENCOUNTER = new StateField("in-encounter", false);

function endEncounter(dayState: DayState, party: Party): void {
  if (!IN_ENCOUNTER.of(party)) return;
  dayState.set(party, IN_ENCOUNTER, false);
  for (const who of dayState.living(party)) {
    for (const step of who.steps.of("endEncounter")) step(who);
    who.examine();
  }
}

/** The fight goes with those who split off or merge. In revision 1 they left it, and could not end it. */
function carryOver(dayState: DayState, party: Party, into: Party): void {
  if (into.revision >= 2 && IN_ENCOUNTER.of(party)) dayState.set(into, IN_ENCOUNTER, true);
}

const start = partyAction({
  command: "start-encounter",
  event: "encounter-started",
  description: "Begin a fight",
  group: "time",
  feature: "encounters",
  isNeedless: (party) => IN_ENCOUNTER.of(party),
  sentence: (_, { party }) => `An encounter starts for ${party}`,
  play(party, _, dayState) {
    if (IN_ENCOUNTER.of(party)) return `${party.name} is already in an encounter.`;
    if (party.members.length === 0) return deserted(party);
    dayState.set(party, IN_ENCOUNTER, true);
  },
});

const end = partyAction({
  command: "end-encounter",
  event: "encounter-ended",
  description: "End the fight",
  group: "time",
  feature: "encounters",
  isNeedless: (party) => !IN_ENCOUNTER.of(party),
  sentence: (_, { party }) => `The encounter ends for ${party}`,
  play(party, _, dayState) {
    if (!IN_ENCOUNTER.of(party)) return `${party.name} is not in an encounter. Start one first.`;
    endEncounter(dayState, party);
  },
});

const exert = characterAction({
  command: "exert",
  event: "exerted",
  description: "Climb, haul or struggle",
  group: "meals",
  feature: "exertion",
  sentence: (_, { who }) => `${who} makes a great effort`,
  play(who) {
    if (who.state.condition.petrified) return `${who.name} is stone.`;
    for (const step of who.steps.of("exert")) step(who);
  },
});

/** Fights and great efforts. They do nothing themselves: the systems that bring them in say what they cost. */
export const encounters = {
  features: { encounters: "encounters", exertion: "exertion" },
  actions: [start, end, exert],
  underWay: (party) =>
    IN_ENCOUNTER.of(party)
      ? { text: "An encounter is under way", pace: "rounds", command: end.commandType }
      : undefined,
  party: {
    endDay: (dayState, party) => dayState.set(party, IN_ENCOUNTER, false),
    comeHome: endEncounter,
    split: carryOver,
    merge(dayState, party, into) {
      carryOver(dayState, party, into);
      if (into.revision >= 2) dayState.set(party, IN_ENCOUNTER, false);
    },
  },
  partyView: { inEncounter: partyField(z.boolean(), (party) => IN_ENCOUNTER.of(party)) },
} satisfies Mechanic;
