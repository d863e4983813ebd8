import * as z from "zod";
import type { Mechanic, System } from "../engine/mechanic.ts";
import { partyField } from "../engine/mechanic.ts";
import type { TimeStep } from "../engine/steps.ts";
import type { Rules } from "../model/rules.ts";
import { setting, type ValuesOf } from "../model/rules.ts";
import { StateField } from "../model/state-field.ts";
import { phrases } from "../model/wording.ts";

const settings = { dungeonRests: setting(z.enum(["none", "penalty", "fatigue"]), "none", "Rests in a dungeon") };
declare module "../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

const TURNS_BETWEEN_RESTS = 5;

/** The seconds since the first turn of a delve began, or null between delves. */
export const EXPLORED = new StateField<number | null>("explored", null);
/** The seconds of a delve since it began, or since they rested. */
const UNRESTED = new StateField("unrested", 0);

export function endsDelve(step: TimeStep): boolean {
  return step === "hours" || step === "night";
}

function turnsIn(seconds: number, { turnMinutes }: Rules): number {
  return Math.floor(seconds / (60 * turnMinutes));
}

function oneTurnInSix(title: string, cost: string): System & { readonly cost: string } {
  const summary = `One turn in six is for rest. Without it, ${cost}. The table says so, and changes no number.`;
  return { title, summary, cost, features: ["dungeon-rests"] };
}

const SYSTEMS = {
  none: { title: "Not needed", summary: "Nobody is told to rest.", cost: undefined },
  penalty: oneTurnInSix("A turn in six, or −1", "all are at −1 to hit and damage until they rest"),
  fatigue: oneTurnInSix("A turn in six, or fatigue", "all are fatigued, as the GM rules, until they rest"),
};

const BASIC = { dungeonRests: "penalty" } as const;

/** The tally of dungeon turns, and of those since a rest. It starts with a turn, and ends when hours or days go by. */
export const delves = {
  settings,
  presets: { adnd: { dungeonRests: "fatigue" }, basic: BASIC, bx: BASIC },
  systems: { dungeonRests: SYSTEMS },
  features: { "dungeon-rests": "rests in a dungeon" },
  party: {
    spend(dayState, party, seconds, timeStep) {
      const [explored, { event }] = [EXPLORED.of(party), dayState.moment];
      const goesOn = explored === null ? timeStep === "turns" : !endsDelve(timeStep);
      const tires =
        goesOn && dayState.rulesOf(party)?.dungeonRests !== "none" && !(event && "rest" in event && event.rest);
      dayState.set(party, EXPLORED, goesOn ? (explored ?? 0) + seconds : null);
      dayState.set(party, UNRESTED, tires ? UNRESTED.of(party) + seconds : 0);
      return seconds;
    },
    split: (dayState, party, into) => dayState.copy(party, into, EXPLORED, UNRESTED),
    comeHome: (dayState, party) => dayState.reset(party, EXPLORED, UNRESTED),
  },
  partyView: {
    turnsExplored: partyField(
      z.number().nullable().describe("Whole turns since the delve began; null between delves"),
      (party, _, { rules }) => EXPLORED.of(party) && turnsIn(EXPLORED.of(party) ?? 0, rules),
    ),
    restDue: partyField(
      z.string().nullable().describe("In a delve: that a turn of rest is due, or what skipping it costs"),
      (party, _, { rules }) => {
        const turns = turnsIn(UNRESTED.of(party), rules);
        const { cost } = SYSTEMS[rules.dungeonRests];
        if (!cost || turns < TURNS_BETWEEN_RESTS) return null;
        return turns === TURNS_BETWEEN_RESTS ? "A turn of rest is due" : `No rest for ${turns} turns: ${cost}`;
      },
      phrases,
    ),
  },
} satisfies Mechanic;
