import { type Character, pointsIn } from "../../character.ts";
import type { Adventurer } from "../../play/adventurer.ts";
import { forDays, nth } from "../../wording.ts";
import type { Fare, Part, Sustenance } from "../rule-system.ts";

const WASTED = ["str", "dex", "con"] as const;
const REGAINED_A_DAY = 2;
const POUNDS_A_DAY_SPARED = 10;

function starve(who: Adventurer, { food }: Fare): void {
  if (food >= 1) who.setTally("hungry-days", 0);
  if (food >= 1 / 2) return;
  const days = who.count("hungry-days");
  if (days <= who.rules.graceDays) return;
  const spared = livesOnReserves(who);
  for (const ability of WASTED) {
    if (ability !== "con" || !spared) who.lose("hunger", ability, 1);
  }
  const reserves = spared ? ", though their reserves spare CON" : "";
  who.explain("hunger", `${food > 0 ? "Under half rations" : "No food"} ${forDays(days)}${reserves}`);
}

function livesOnReserves(who: Adventurer): boolean {
  const days = Math.floor(who.state.profile.overweightPounds / POUNDS_A_DAY_SPARED);
  if (who.score("con") !== 3 || who.tally("reserve-days-used") >= days) return false;
  who.count("reserve-days-used");
  return true;
}

/** CON spread over the days that someone can go dry: a third of their CON, rounded up. */
function thirstPoints(who: Adventurer): number {
  const con = who.normal("con");
  return Math.floor(con / Math.ceil(con / 3));
}

function parch(who: Adventurer, { water, badWater }: Fare): void {
  if (water >= 1) {
    who.setTally("dry-days", 0);
    who.setTally("quarter-water-days", 0);
    who.setTally("bad-water-days", 0);
    return;
  }
  if (badWater) who.count("bad-water-days");
  if (water >= 1 / 2) return;

  let reason: string;
  if (water >= 1 / 4) {
    const days = who.count("quarter-water-days");
    if (days % 2 === 1) return;
    reason = `A ${nth(days)} day on under half water`;
  } else {
    reason = `${water > 0 ? "Under a quarter of their water" : "No water"} ${forDays(who.count("dry-days"))}`;
  }
  const multiplier = Math.min(who.rules.badWaterMultiplier, 1 + who.tally("bad-water-days"));
  who.lose("thirst", "con", multiplier * thirstPoints(who));
  who.explain("thirst", multiplier > 1 ? `${reason}, ×${multiplier} for bad water` : reason);
}

function recover(who: Adventurer, fare: Fare): void {
  if (who.state.losses.length === 0) return;
  if (fare.water >= 1) {
    who.regain("thirst", "con", thirstPoints(who));
    who.explain("thirst", "A full day's water");
  }
  if (fare.plenty) {
    for (const ability of WASTED) who.regain("hunger", ability, REGAINED_A_DAY);
    if (pointsIn(who.state.losses, undefined, "hunger") === 0) who.setTally("reserve-days-used", 0);
    who.explain("hunger", "A full day's food and water");
  }
}

function penalties({ losses }: Character): Part[] {
  const hunger = Math.max(...WASTED.map((ability) => pointsIn(losses, ability, "hunger")));
  return [
    { label: "hunger", amount: -Math.ceil(hunger / 3) },
    { label: "thirst", amount: -Math.ceil(pointsIn(losses, "con", "thirst") / 5) },
  ];
}

export const statLoss: Sustenance = {
  title: "Wasting away",
  summary: "Hunger wears down STR, DEX and CON, and thirst CON, day by day. Half rations hold them steady.",
  endDay(who, fare) {
    starve(who, fare);
    parch(who, fare);
  },
  recover,
  penalties,
};
