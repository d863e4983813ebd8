import * as z from "zod";
import type { Mechanic, System } from "../engine/mechanic.ts";
import { partyField } from "../engine/mechanic.ts";
import { setting, type ValuesOf } from "../model/rules.ts";
import { StateField } from "../model/state-field.ts";
import { phrases } from "../model/wording.ts";
import { isExploring } from "./exploring.ts";

const settings = { dungeonRests: setting(z.enum(["none", "penalty", "fatigue"]), "none", "Rests in a dungeon") };
declare module "../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

const TURNS_BETWEEN_RESTS = 5;

/** The seconds of a delve since it began, or since they rested. */
const UNRESTED = new StateField("unrested", 0);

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

export const dungeonRests = {
  settings,
  presets: { adnd: { dungeonRests: "fatigue" }, basic: BASIC, bx: BASIC },
  systems: { dungeonRests: SYSTEMS },
  features: { "dungeon-rests": "rests in a dungeon" },
  party: {
    spend(dayState, party, seconds) {
      const { event } = dayState.moment;
      const tires =
        isExploring(party) &&
        dayState.rulesOf(party)?.dungeonRests !== "none" &&
        !(event && "rest" in event && event.rest);
      dayState.set(party, UNRESTED, tires ? UNRESTED.of(party) + seconds : 0);
      return seconds;
    },
    split: (dayState, party, into) => dayState.set(into, UNRESTED, UNRESTED.of(party)),
    comeHome: (dayState, party) => dayState.set(party, UNRESTED, 0),
  },
  partyView: {
    restDue: partyField(
      z.string().nullable().describe("In a delve: that a turn of rest is due, or what skipping it costs"),
      (party, _, { rules }) => {
        const turns = Math.floor(UNRESTED.of(party) / (60 * rules.turnMinutes));
        const { cost } = SYSTEMS[rules.dungeonRests];
        if (!cost || turns < TURNS_BETWEEN_RESTS) return null;
        return turns === TURNS_BETWEEN_RESTS ? "A turn of rest is due" : `No rest for ${turns} turns: ${cost}`;
      },
      (text) => phrases(text),
    ),
  },
} satisfies Mechanic;
