import * as z from "zod";
import type { Mechanic } from "../engine/mechanic.ts";
import { partyField } from "../engine/mechanic.ts";
import type { TimeStep } from "../engine/steps.ts";
import type { Party } from "../model/party.ts";
import { StateField } from "../model/state-field.ts";

/** The seconds since the first turn of a delve began, or null between delves. */
export const EXPLORED = new StateField<number | null>("explored", null);

export function isExploring(party: Party): boolean {
  return EXPLORED.of(party) !== null;
}

export function endsDelve(step: TimeStep): boolean {
  return step === "hours" || step === "night";
}

/** The GM's tally of dungeon turns. It starts with a turn, and ends when time goes by in hours or days. */
export const exploring = {
  party: {
    spend(dayState, party, seconds, timeStep) {
      const explored = EXPLORED.of(party);
      if (explored === null && timeStep !== "turns") return seconds;
      dayState.set(party, EXPLORED, endsDelve(timeStep) ? null : (explored ?? 0) + seconds);
      return seconds;
    },
    split: (dayState, party, into) => dayState.set(into, EXPLORED, EXPLORED.of(party)),
    comeHome: (dayState, party) => dayState.set(party, EXPLORED, null),
  },
  partyView: {
    turnsExplored: partyField(
      z.number().nullable().describe("Whole turns since the delve began; null between delves"),
      (party, _, { rules }) => {
        const explored = EXPLORED.of(party);
        return explored && Math.floor(explored / (60 * rules.turnMinutes));
      },
    ),
  },
} satisfies Mechanic;
