import { deathSave } from "../../engine/saves.ts";
import { afflict, UNTIL_CURED } from "../afflictions/affliction.ts";
import { type Air, BREATH, type Breath } from "./breath.ts";

const HARDER_EACH_ROUND = 2;

function safeRounds({ con, deep, strenuous }: Breath): number {
  return strenuous || !deep ? Math.ceil(con / 3) : con;
}

export const heldBreath: Air = {
  title: "Held breath",
  summary: "A round for each point of CON, or a third of that if caught out. Then a save each round, ever harder.",
  features: ["exertion", "toxic-clouds"],
  safeRounds: (_, breath) => safeRounds(breath),

  exert(who) {
    const breath = who.get(BREATH);
    if (breath) who.set(BREATH, { ...breath, strenuous: true });
  },

  choke(who, breath) {
    if (breath.rounds <= safeRounds(breath)) return;
    const save = deathSave(who, -HARDER_EACH_ROUND * breath.saves);
    who.set(BREATH, { ...breath, saves: breath.saves + 1, spent: !save.passed });
    const fate = breath.cloud ?? "dead";
    if (!save.passed) {
      if (fate === "dead") who.signal("fatal");
      else afflict(who, { origin: undefined, condition: fate, seconds: UNTIL_CURED });
    }
    const natural = save.face === 1 || save.face === 20 ? `, settled by a natural ${save.face}` : "";
    who.examine(`Round ${breath.rounds} without air calls for ${save.sentence}${natural}`, undefined, "air");
  },
};
