import { exhaust } from "../exhaustion/levels.ts";
import type { Air } from "./breath.ts";
import { roundsOfBreath } from "./breath-2014.ts";

export const breath2024: Air = {
  title: "Minutes, then exhaustion (2024)",
  summary: "Breath lasts some minutes. Then each round is a level of exhaustion, all gone with the first breath.",
  features: ["exhaustion"],
  safeRounds: roundsOfBreath,
  choke(who, breath) {
    if (breath.rounds <= roundsOfBreath(who.state, breath)) return;
    exhaust(who, "air", 1);
    who.explain("air", `Round ${breath.rounds} without air is past what their breath can last`);
  },
};
