// A stretch of a journey, and how GMs write and read one.
import * as z from "zod";
import { decimal, flag, labelled } from "./fields.ts";
import { numberIn } from "./numbers.ts";
import type { Rules } from "./rules.ts";
import { type Terrain, terrain, terrainText } from "./terrain.ts";
import { distanceText, MILES_IN_A_KILOMETRE } from "./units.ts";
import { aside, words } from "./wording.ts";

const legSchema = z.strictObject({
  miles: labelled(decimal(0.001, 100_000), "Miles"),
  terrain: labelled(terrain.optional(), "Terrain"),
  road: flag("On a road"),
  rate: labelled(decimal(0.01, 100).optional(), "Rate", "In place of the terrain's: 0.5 is half speed"),
});
export type Leg = z.output<typeof legSchema>;

export const legsSchema = z.array(legSchema).min(1).max(50);

/** "12 miles of forest by road" */
export function legText({ miles, terrain, road, rate }: Leg, rules: Rules): string {
  const land = terrain && `of ${terrainText(terrain)}`;
  return words(distanceText(miles, rules), land, road && "by road", aside(rate && `×${rate}`));
}

// biome-ignore format: one list
const ALSO_CALLED: Readonly<Record<string, Terrain>> = {
  plain: "grassland", grass: "grassland", clear: "grassland", wood: "forest", hill: "hills", moor: "hills",
  mountain: "mountains", marsh: "swamp", fen: "swamp", bog: "swamp", tundra: "arctic", snow: "arctic",
  sea: "open-water", water: "open-water",
};
const JOINING = /^(of|by|on|a|the|in|through|across|over|along|and|then|open)$/;

/** From "60 miles forest, then 12 km of road". A bare number is in kilometres if `isMetric`. */
export function readLegs(text: string, isMetric = false): Leg[] | undefined {
  const legs: Leg[] = [];
  let count = 0;
  for (const word of text.toLowerCase().match(/\d[\d.,/½¼¾]*(?<![.,])|[½¼¾]|\p{L}+|[^\s,;+-]|-(?=\d)/gu) ?? []) {
    const [number, leg] = [numberIn(word), legs.at(-1)];
    const single = word.replace(/(?<=sh)es$|(?<!s)s$/, "");
    const land =
      terrain.safeParse(word).data ??
      terrain.safeParse(single).data ??
      (Object.hasOwn(ALSO_CALLED, single) && ALSO_CALLED[single]);
    if (number !== undefined) {
      count = number;
      legs.push({ miles: isMetric ? count * MILES_IN_A_KILOMETRE : count });
    } else if (!leg) return undefined;
    else if (/^(mi|miles?)$/.test(word)) leg.miles = count;
    else if (/^(km|kilomet(re|er)s?)$/.test(word)) leg.miles = count * MILES_IN_A_KILOMETRE;
    else if (/^(road|trail|highway)$/.test(single)) leg.road = true;
    else if (land && !leg.terrain) leg.terrain = land;
    else if (!JOINING.test(word)) return undefined;
  }
  return legsSchema.safeParse(legs.map((leg) => ({ ...leg, miles: Number(leg.miles.toFixed(3)) }))).data;
}
