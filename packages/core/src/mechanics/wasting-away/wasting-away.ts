import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic, System } from "../../engine/mechanic.ts";
import type { Term } from "../../engine/sheet-reader.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import { type Character, pointsIn } from "../../model/character.ts";
import { whole } from "../../model/fields.ts";
import type { Circumstances, Provision } from "../../model/party.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";
import { forDays, phrases } from "../../model/wording.ts";
import { waitingForMeals } from "../rests/waiting.ts";

const settings = {
  graceDays: setting(whole(0, 100), 1, "Hungry days before scores drop", { onlyWith: ["sustenance", "stat-loss"] }),
  badWaterMultiplier: setting(whole(1, 100), 4, "Most that bad water multiplies thirst by", {
    onlyWith: ["sustenance", "stat-loss"],
  }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

const HUNGRY_DAYS = new StateField("hungry-days", 0);
const RESERVE_DAYS_USED = new StateField("reserve-days-used", 0);
const DRY_DAYS = new StateField("dry-days", 0);
const QUARTER_WATER_DAYS = new StateField("quarter-water-days", 0);
const BAD_WATER_DAYS = new StateField("bad-water-days", 0);

const WASTED = ["str", "dex", "con"] as const;
const REGAINED_A_DAY = 2;
const LINGERING_CON = 3;
const POUNDS_A_DAY_SPARED = 10;

/** Past the days of grace, each day on under half rations costs a point of STR, DEX and CON. */
function starve(who: CharacterInPlay, { food }: DailyIntake): void {
  if (food >= 1 / 2) return;
  const days = who.count(HUNGRY_DAYS);
  if (days <= who.rules.graceDays) return;
  const spared = livesOnReserves(who);
  who.lose("hunger", "str", 1);
  who.lose("hunger", "dex", 1);
  if (!spared) who.lose("hunger", "con", 1);
  const reserves = spared ? ", though their reserves spare CON" : "";
  who.explain("hunger", `${food > 0 ? "Under half rations" : "No food"} ${forDays(days)}${reserves}`);
}

/** The overweight linger at CON 3, for a day per 10 lb. */
function livesOnReserves(who: CharacterInPlay): boolean {
  const days = Math.floor(who.state.profile.overweightPounds / POUNDS_A_DAY_SPARED);
  if (who.score("con") !== LINGERING_CON || who.get(RESERVE_DAYS_USED) >= days) return false;
  who.count(RESERVE_DAYS_USED);
  return true;
}

/**
 * The CON that each day without water, or each minute without air, costs. Someone can last a third of their normal CON,
 * rounded up, and `longer` besides, and their CON is spread over that.
 */
export function conLostEachTime({ profile }: Character, longer = 0): number {
  const { con } = profile.abilities;
  return Math.max(1, Math.floor(con / (Math.ceil(con / 3) + longer)));
}

/** Under half their water costs CON every other day, and under a quarter every day. Bad water makes it worse. */
function parch(who: CharacterInPlay, { water, badWater }: DailyIntake): void {
  if (badWater && water < 1) who.count(BAD_WATER_DAYS);
  if (water >= 1 / 2) return;
  const dry = water < 1 / 4;
  const days = who.count(dry ? DRY_DAYS : QUARTER_WATER_DAYS);
  if (!dry && days % 2 === 1) return;
  const multiplier = Math.min(who.rules.badWaterMultiplier, 1 + who.get(BAD_WATER_DAYS));
  who.lose("thirst", "con", multiplier * conLostEachTime(who.state));

  const none = badWater ? "No fresh water" : "No water";
  const ration = water > 0 ? `Under ${dry ? "a quarter of" : "half"} their water` : none;
  who.explain("thirst", `${ration} ${forDays(days)}${multiplier > 1 ? `, ×${multiplier} for bad water` : ""}`);
}

function drinkTheirFill(who: CharacterInPlay): void {
  who.set(DRY_DAYS, 0);
  who.set(QUARTER_WATER_DAYS, 0);
  who.set(BAD_WATER_DAYS, 0);
  who.regain("thirst", "con", conLostEachTime(who.state));
  who.explain("thirst", "A full day's water makes up for thirst");
}

function eatTheirFill(who: CharacterInPlay, { plenty }: DailyIntake): void {
  who.set(HUNGRY_DAYS, 0);
  if (plenty) for (const ability of WASTED) who.regain("hunger", ability, REGAINED_A_DAY);
  if (pointsIn(who.state.losses, undefined, "hunger") === 0) who.set(RESERVE_DAYS_USED, 0);
  who.explain("hunger", "A full day's food and water make up for hunger");
}

/** −1 for every 3 points of the score that hunger has hit hardest, and for every 5 lost to thirst, rounded up. */
function penalties({ losses }: Character): Term[] {
  if (losses.length === 0) return [];
  const hunger = Math.max(...WASTED.map((ability) => pointsIn(losses, ability, "hunger")));
  return [
    { label: "hunger", amount: -Math.ceil(hunger / 3) },
    { label: "thirst", amount: -Math.ceil(pointsIn(losses, "con", "thirst") / 5) },
  ];
}

/** The water that each activity calls for, against a day of travel's: 5, 8 and 12 pints, or when hot 10, 16 and 16. */
const WATER_FOR = {
  normal: { rest: 5 / 8, travel: 1, hard: 12 / 8 },
  hot: { rest: 10 / 16, travel: 1, hard: 1 },
};

function needFactor({ rules }: Character, provision: Provision, { weather, activity }: Circumstances): number {
  return provision === "water" && rules.sustenance === "stat-loss" ? WATER_FOR[weather][activity] : 1;
}

const system: System = {
  title: "Wasting away",
  summary: "Hunger wears down STR, DEX and CON, and thirst CON, day by day. Half rations hold them steady.",
  suffer(who, intake) {
    starve(who, intake);
    parch(who, intake);
  },
};

export const wastingAway = {
  settings,
  systems: { sustenance: { "stat-loss": system } },
  penalties,
  needFactor,
  heldBack({ losses }, { byNight }) {
    if (pointsIn(losses, undefined, "hunger") > 0) return phrases(waitingForMeals(byNight));
    return phrases(pointsIn(losses, "con", "thirst") > 0 && waitingForMeals(byNight, ["water"]));
  },
  recover(who, intake) {
    if (intake.water >= 1) drinkTheirFill(who);
    if (intake.food >= 1) eatTheirFill(who, intake);
  },
} satisfies Mechanic;
