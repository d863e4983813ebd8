import { type Intake, NOTHING_YET, pointsIn } from "../character.ts";
import { DAY_SECONDS, FULL_RATIONS, type Orders, type Party, PROVISIONS } from "../party.ts";
import { RECOVERIES } from "../rules/harms.ts";
import { dailyNeed, drankBadWater, measure, nourishment } from "../rules/needs.ts";
import type { Fare } from "../rules/rule-system.ts";
import { SYSTEMS } from "../rules/systems.ts";
import { findTheWill } from "../rules/thresholds.ts";
import type { EventOf, Meal } from "../schemas/events.ts";
import type { Weather } from "../schemas/fields.ts";
import type { Adventurer } from "./adventurer.ts";
import { amountOf, digest, dishUp, due, haveMeal } from "./meals.ts";
import type { Scene } from "./scene.ts";
import { live, runTheirCourse, smother, useAir } from "./time.ts";

/** The end of a party's day: poisons, meals, then the night. */
export function endDay(scene: Scene, atDusk: Party, elapsed: EventOf<"day-elapsed">): void {
  const present = scene.living(atDusk);
  const seconds = DAY_SECONDS - atDusk.secondsSinceDawn;
  const withAir = useAir(scene, atDusk, present, seconds);
  for (const who of present) live(who, withAir);
  if (withAir < seconds) smother(present);
  for (const who of present) runTheirCourse(who);

  const { food, water, weather } = atDusk.orders;
  const orders: Orders = {
    food: elapsed.food ?? food,
    water: elapsed.water ?? water,
    weather: elapsed.weather ?? weather,
  };
  const diners = present.filter((who) => !who.dead);
  const served = servedMeals(scene, atDusk, diners, orders);

  const party = scene.parties.get(atDusk.id) ?? atDusk;
  let [foodTaken, waterTaken] = [0, 0];
  diners.forEach((who, place) => {
    let intake = who.state.today;
    for (const meal of [served[2 * place], served[2 * place + 1]]) {
      if (!meal) continue;
      const amount = amountOf(meal, who, orders.weather);
      intake = digest(who, intake, meal, amount, orders.weather);
      if (meal.found) continue;
      if (meal.type === "ate") foodTaken += amount;
      else waterTaken += amount;
    }
    spendNight(who, intake, orders.weather);
    findTheWill(who);
  });

  if (party.food !== null || party.water !== null || party.secondsSinceDawn > 0 || party.inEncounter) {
    scene.change(party, {
      food: party.food === null ? null : Math.max(0, party.food - foodTaken),
      water: party.water === null ? null : Math.max(0, party.water - waterTaken),
      secondsSinceDawn: 0,
      inEncounter: false,
    });
  }
  if (party.airSeconds === 0) smother(diners);
}

/** Each diner's food, then water. Meals that the GM amended are had first, and the rest is shared. */
function servedMeals(scene: Scene, party: Party, diners: readonly Adventurer[], orders: Orders): (Meal | undefined)[] {
  const { chronicle, day } = scene;
  const standing = (): (Meal | undefined)[] => {
    const meals: (Meal | undefined)[] = [];
    for (const who of diners) {
      for (const provision of PROVISIONS) {
        const meal = chronicle.meal(who.id, provision, day);
        meals.push(meal === "skipped" ? undefined : meal);
      }
    }
    return meals;
  };

  let meals = standing();
  meals.forEach((meal, place) => {
    const who = diners[place >> 1];
    if (!meal || meal.served || !who) return;
    const reason = haveMeal(scene, who, meal, orders.weather);
    const amount = amountOf(meal, who, orders.weather);
    chronicle.judged(meal, { party: party.id, amount, ...(reason && { flag: { kind: "impossible", reason } }) });
  });
  if (chronicle.serve) {
    for (const provision of PROVISIONS) dishUp(scene, scene.parties.get(party.id) ?? party, diners, provision, orders);
    meals = standing();
  }
  return meals.map((meal) => (meal?.served ? meal : undefined));
}

/** A day of downtime: fully fed, looked after, and with no need of a WILL save. */
export function endDayInTown(scene: Scene, who: Adventurer): void {
  const atDawn = who.state;
  if (who.atRest === atDawn || who.dead) return;
  live(who, DAY_SECONDS);
  runTheirCourse(who);
  if (who.dead) return;

  const { weather } = FULL_RATIONS;
  const [pounds, pints] = PROVISIONS.map((provision) => measure(due(who.state, provision, "full", weather)));
  const table = { id: "", day: scene.day, character: who.id };
  const meals: Meal[] = [
    { ...table, type: "ate", pounds },
    { ...table, type: "drank", pints },
  ];
  let intake = who.state.today;
  if (!who.state.condition.petrified) {
    for (const meal of meals) intake = digest(who, intake, meal, amountOf(meal, who, weather), weather);
  }
  spendNight(who, intake, weather);
  if (who.state === atDawn) who.atRest = atDawn;
}

/** Hunger, thirst, healing and thresholds, in that order. */
function spendNight(who: Adventurer, intake: Intake, weather: Weather): void {
  if (!who.state.condition.petrified) {
    catchUp(who);
    const fare = fareOf(who, intake, weather);
    SYSTEMS.sustenance[who.rules.sustenance].endDay(who, fare);
    who.examineForDeath();
    if (who.dead) return;
    for (const recover of RECOVERIES) recover(who, fare);
    SYSTEMS.healing[who.rules.healing].endDay(who, fare);
  }
  const { today, restedToday, secrets, steps, negativeLevels } = who.state;
  if (today !== NOTHING_YET || restedToday) who.update({ today: NOTHING_YET, restedToday: false });
  if (secrets.length > 0 && steps.length === 0 && negativeLevels === 0) who.update({ secrets: [] });
  who.signal("dawn");
  who.examine();
}

/** What lasts only for an encounter, or for lack of air, is over by night. */
function catchUp(who: Adventurer): void {
  if (who.state.losses.length === 0) return;
  settleDamage(who);
  who.regain("air", "con", pointsIn(who.state.losses, "con", "air"));
  who.explain("air", "Their breath comes back");
}

export function settleDamage(who: Adventurer): void {
  if (who.state.unsettled.length === 0) return;
  who.update({ unsettled: [] });
  who.explain("ability-damage", "The encounter is over, and modifiers catch up");
}

function fareOf({ state }: Adventurer, intake: Intake, weather: Weather): Fare {
  const food = nourishment(intake, "food") / dailyNeed(state, "food", weather);
  const water = nourishment(intake, "water") / dailyNeed(state, "water", weather);
  const longRest = state.rules.nightlyRest || state.restedToday;
  return { food, water, badWater: drankBadWater(intake), plenty: food >= 1 && water >= 1, longRest };
}
