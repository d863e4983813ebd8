import * as z from "zod";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import type { Pace } from "../../model/fields.ts";
import { changedParty } from "../../model/party.ts";
import { PLACE } from "../rests/place.ts";
import { endJourney, paceFields, routeSchema, routesKnown, setJourney, setPace, turnBack } from "./commands.ts";
import { marchOn } from "./days-march.ts";
import { journeyView, outlookOf, viewOfJourney } from "./outlook.ts";
import { JOURNEY } from "./route.ts";
import { MILES_A_DAY, marchOf, PACE } from "./speed.ts";
import { settings, TRAVEL } from "./terrain-rules.ts";

const ROUTES_OFFERED = 20;

export const journeys = {
  settings,
  presets: { "3e": { travel: "third" }, "5e": { travel: "fifth-2014" }, "5e-2024": { travel: "fifth-2024" } },
  systems: { travel: TRAVEL },
  actions: [setJourney, turnBack, endJourney, setPace],
  orders: {
    pace: { schema: paceFields.pace, command: (pace: Pace) => ({ type: setPace.commandType, pace }) },
    milesPerDay: {
      schema: paceFields.milesPerDay,
      command: (milesPerDay: number) => ({ type: setPace.commandType, milesPerDay }),
    },
  },
  party: {
    dusk: marchOn,
    daysOfJourney(dayState, party, andBack) {
      const [journey, rules] = [JOURNEY.of(party), dayState.rulesOf(party)];
      if (!journey || journey.hasArrived || !rules) return undefined;
      const march = marchOf(party, dayState.livingStates(party), { rules, rulebook: dayState.rulebook });
      const outlook = outlookOf(journey, march);
      return outlook && outlook.daysThere + (andBack ? outlook.daysBack : 0);
    },
    // As far as players can tell, it goes on for ever, over the ground that they see.
    withoutSecrets(party) {
      const journey = JOURNEY.of(party);
      if (!journey) return party;
      const endless = { ...journey, legs: [{ miles: Number.POSITIVE_INFINITY }], made: 0, mayGetLost: false };
      return changedParty(party, { mechanics: JOURNEY.in(party.mechanics, endless) });
    },
    split: (dayState, party, into) => dayState.copy(party, into, JOURNEY, PACE, MILES_A_DAY),
    merge: (dayState, party) => dayState.set(party, JOURNEY, null),
    comeHome: (dayState, party) => dayState.set(party, JOURNEY, null),
  },
  partyView: {
    journey: partyField(
      journeyView.nullable(),
      (_, members, context) => viewOfJourney(context.living, members, context),
      (journey) => (journey ? [journey.text] : []),
    ),
    routes: partyField(
      z.array(routeSchema).describe("For GMs: journeys that have been made, to pick again"),
      (party, _, { entered, isGm }) =>
        isGm ? routesKnown(entered, PLACE.of(party).name).slice(0, ROUTES_OFFERED) : [],
    ),
  },
} satisfies Mechanic;
