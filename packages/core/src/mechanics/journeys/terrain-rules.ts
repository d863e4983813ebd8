// What each game makes of a terrain. Where a book lacks one, it goes by the nearest.
import * as z from "zod";
import type { System } from "../../engine/mechanic.ts";
import type { Pace } from "../../model/fields.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import type { Terrain } from "../../model/terrain.ts";
import type { SurvivalCheck } from "../survival.ts";

export const settings = {
  travel: setting(z.enum(["old-school", "third", "fifth-2014", "fifth-2024"]), "old-school", "Travel", {
    isForNewCommands: true,
  }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

export const PACES: Record<Pace, number> = { slow: 3 / 4, normal: 1, fast: 5 / 4 };

/** They are lost on a d6 at or under `inSix`, or on a failed Survival check. */
export type Navigation = { readonly inSix: number } | SurvivalCheck;

interface Travel extends System {
  rate(terrain: Terrain | undefined, road: boolean): number;
  topPace?(terrain: Terrain, road: boolean): Pace;
  navigation(terrain: Terrain): Navigation;
}

// biome-ignore format: the table's columns
function row(
  oldSchool: number, inSix: number,
  trackless: number, trail: number, survivalDc: number,
  rate2014: number, topPace: Pace, navigateDc: number,
) {
  return { oldSchool, inSix, trackless, trail, survivalDc, rate2014, topPace, navigateDc };
}

// biome-ignore format: a table reads best by rows
const TERRAINS: Record<Terrain, ReturnType<typeof row>> = {
  //                OSE        SRD 3.5            5th edition
  grassland:    row(1,     1,  3 / 4, 1,     10,  1,     "fast",   5),
  coast:        row(1,     1,  3 / 4, 1,     10,  1,     "normal", 5),
  forest:       row(2 / 3, 2,  1 / 2, 1,     15,  1 / 2, "normal", 15),
  hills:        row(2 / 3, 2,  1 / 2, 3 / 4, 10,  1,     "normal", 10),
  mountains:    row(1 / 2, 2,  1 / 2, 3 / 4, 12,  1 / 2, "slow",   15),
  swamp:        row(1 / 2, 3,  1 / 2, 3 / 4, 10,  1 / 2, "slow",   15),
  jungle:       row(1 / 2, 3,  1 / 4, 3 / 4, 15,  1 / 2, "normal", 15),
  desert:       row(2 / 3, 3,  1 / 2, 1 / 2, 10,  1,     "normal", 10),
  arctic:       row(2 / 3, 2,  3 / 4, 3 / 4, 10,  1 / 2, "fast",   10),
  underdark:    row(2 / 3, 2,  1 / 2, 3 / 4, 12,  1,     "normal", 10),
  "open-water": row(1,     2,  1,     1,     10,  1,     "fast",   10),
  city:         row(1,     1,  1,     1,     10,  1,     "normal", 15),
};

export const TRAVEL: Record<typeof settings.travel.usual, Travel> = {
  "old-school": {
    title: "Old-school",
    summary: "Rough country slows a march by a third or a half, and a road adds half. A d6 says if they are lost.",
    rate: (terrain, road) => (terrain ? TERRAINS[terrain].oldSchool : 1) * (road ? 3 / 2 : 1),
    navigation: (terrain) => ({ inSix: TERRAINS[terrain].inSix }),
  },
  third: {
    title: "3rd edition",
    summary: "Each terrain has a rate on a trail, and one off it. The best Survival keeps them from getting lost.",
    rate: (terrain, road) => (terrain ? TERRAINS[terrain][road ? "trail" : "trackless"] : 1),
    navigation: (terrain) => ({ dc: TERRAINS[terrain].survivalDc }),
  },
  "fifth-2014": {
    title: "5th edition (2014)",
    summary: "Difficult terrain halves a march, off the road. The best Survival keeps them from getting lost.",
    rate: (terrain, road) => (terrain && !road ? TERRAINS[terrain].rate2014 : 1),
    navigation: (terrain) => ({ dc: TERRAINS[terrain].navigateDc, poisonHinders: true }),
  },
  "fifth-2024": {
    title: "5th edition (2024)",
    summary: "The terrain caps the pace, a step higher on a road. The best Survival keeps them from getting lost.",
    rate: () => 1,
    topPace(terrain, road) {
      const { topPace } = TERRAINS[terrain];
      return road ? (topPace === "slow" ? "normal" : "fast") : topPace;
    },
    navigation: (terrain) => ({ dc: TERRAINS[terrain].navigateDc, poisonHinders: true }),
  },
};
