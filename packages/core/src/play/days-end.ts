import { type Intake, NOTHING_YET, pointsIn } from "../character.ts";
import type { Weather } from "../model/fields.ts";
import { DAY_SECONDS, FULL_RATIONS, type Orders, type Party, PROVISIONS, type Provision } from "../party.ts";
import { RECOVERIES } from "../rules/harms.ts";
import { dailyNeed, drankBadWater, measure, nourishment, thousandths } from "../rules/needs.ts";
import type { DailyIntake } from "../rules/rule-system.ts";
import { SYSTEMS } from "../rules/systems.ts";
import { rollWillSave } from "../rules/thresholds.ts";
import type { EventOf, Meal } from "../schemas/events.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";
import { amountOf, digest, due, haveMeal, serveRations } from "./meals.ts";
import { live, runTheirCourse, smother, useAir } from "./time.ts";

/** The end of a party's day: poisons, meals, then the night. */
export function endDay(dayState: DayState, atDusk: Party, elapsed: EventOf<"day-elapsed">): void {
  runOutTheDay(dayState, atDusk);
  const { food, water, weather } = atDusk.orders;
  const orders: Orders = {
    food: elapsed.food ?? food,
    water: elapsed.water ?? water,
    weather: elapsed.weather ?? weather,
  };
  const diners = dayState.living(atDusk);
  if (dayState.hasAmendedMeals) haveAmendedMeals(dayState, diners, orders.weather);
  if (dayState.dayLog.serve) {
    for (const provision of PROVISIONS)
      serveRations(dayState, dayState.parties.get(atDusk.id) ?? atDusk, diners, provision, orders);
  }

  let pounds = 0;
  let pints = 0;
  for (const who of diners) {
    const ate = served(dayState, who, "food") as EventOf<"ate"> | undefined;
    const drank = served(dayState, who, "water") as EventOf<"drank"> | undefined;
    if (ate && !ate.found) pounds += ate.pounds ?? 0;
    if (drank && !drank.found) pints += drank.pints ?? 0;
    endCharactersDay(dayState, who, ate, drank, orders.weather);
  }

  const party = dayState.parties.get(atDusk.id) ?? atDusk;
  if (party.food !== null || party.water !== null || party.secondsSinceDawn > 0 || party.inEncounter) {
    dayState.change(party, {
      food: party.food && Math.max(0, party.food - thousandths(pounds)),
      water: party.water && Math.max(0, party.water - thousandths(pints)),
      secondsSinceDawn: 0,
      inEncounter: false,
    });
  }
  if (party.airSeconds === 0) smother(diners);
}

/** The hours that are left go by, and whatever runs by rounds is settled. */
function runOutTheDay(dayState: DayState, party: Party): void {
  const seconds = DAY_SECONDS - party.secondsSinceDawn;
  const living = dayState.living(party);
  const withAir = useAir(dayState, party, living, seconds);
  for (const who of living) live(who, withAir);
  if (withAir < seconds) smother(living);
  for (const who of living) runTheirCourse(who);
  for (const id of party.members) {
    const who = dayState.characters.get(id);
    if (who?.dead) startAfresh(who);
  }
}

/** These are the GM's own, so they are had first, and the rest is shared. */
function haveAmendedMeals(dayState: DayState, diners: readonly CharacterInPlay[], weather: Weather): void {
  for (const who of diners) {
    for (const provision of PROVISIONS) {
      const meal = dayState.dayLog.meal(who.id, provision, dayState.day);
      if (typeof meal !== "object" || meal.served) continue;
      const reason = haveMeal(dayState, who, meal, weather);
      const flag = reason === undefined ? undefined : { kind: "impossible" as const, reason };
      dayState.dayLog.judged(meal, { party: who.state.party, flag, amount: amountOf(meal, who, weather) });
    }
  }
}

function served(dayState: DayState, who: CharacterInPlay, provision: Provision): Meal | undefined {
  const meal = dayState.dayLog.meal(who.id, provision, dayState.day);
  return typeof meal === "object" && meal.served ? meal : undefined;
}

/** Most nights are like the last. One that changed nothing and rolled nothing would do the same again, and is skipped. */
function endCharactersDay(
  dayState: DayState,
  who: CharacterInPlay,
  ate: EventOf<"ate"> | undefined,
  drank: EventOf<"drank"> | undefined,
  weather: Weather,
): void {
  const { state, quietNight: last } = who;
  const pounds = ate?.pounds;
  const pints = drank?.pints;
  if (last?.state === state && last.pounds === pounds && last.pints === pints && last.weather === weather) return;

  const rolled = dayState.moment.dice.length;
  let intake = state.today;
  if (ate) intake = digest(who, intake, ate, amountOf(ate, who, weather), weather);
  if (drank) intake = digest(who, intake, drank, amountOf(drank, who, weather), weather);
  spendNight(who, intake, weather);
  rollWillSave(who);
  if (who.state === state && dayState.moment.dice.length === rolled) who.quietNight = { state, pounds, pints, weather };
}

/** A day of downtime: fully fed, looked after, and with no need of a WILL save. */
export function endDayInTown(dayState: DayState, who: CharacterInPlay): void {
  const atDawn = who.state;
  live(who, DAY_SECONDS);
  runTheirCourse(who);
  if (who.dead) startAfresh(who);
  else restInTown(dayState, who);
  if (who.state === atDawn) who.atRest = atDawn;
}

function restInTown(dayState: DayState, who: CharacterInPlay): void {
  const { weather } = FULL_RATIONS;
  const [pounds, pints] = PROVISIONS.map((provision) => measure(due(who.state, provision, "full", weather)));
  const table = { id: "", day: dayState.day, character: who.id };
  const meals: Meal[] = [
    { ...table, type: "ate", pounds },
    { ...table, type: "drank", pints },
  ];
  let intake = who.state.today;
  if (!who.state.condition.petrified) {
    for (const meal of meals) intake = digest(who, intake, meal, amountOf(meal, who, weather), weather);
  }
  spendNight(who, intake, weather);
}

/** Hunger, thirst, healing and thresholds, in that order. */
function spendNight(who: CharacterInPlay, intake: Intake, weather: Weather): void {
  if (!who.state.condition.petrified) {
    catchUp(who);
    const fare = dailyIntakeOf(who, intake, weather);
    SYSTEMS.sustenance[who.rules.sustenance].endDay(who, fare);
    who.examineForDeath();
    if (!who.dead) {
      for (const recover of RECOVERIES) recover(who, fare);
      SYSTEMS.healing[who.rules.healing].endDay(who, fare);
    }
  }
  startAfresh(who);
  who.signal("dawn");
  who.examine();
}

/** The day's meals and rest count for that day alone, also for someone who is revived on a later one. */
function startAfresh(who: CharacterInPlay): void {
  const { today, restedToday, secrets, steps, negativeLevels } = who.state;
  if (today !== NOTHING_YET || restedToday) who.update({ today: NOTHING_YET, restedToday: false });
  if (secrets.length > 0 && steps.length === 0 && negativeLevels === 0) who.update({ secrets: [] });
}

/** What lasts only for an encounter, or for lack of air, is over by night. */
function catchUp(who: CharacterInPlay): void {
  if (who.state.losses.length === 0) return;
  settleDamage(who);
  who.regain("air", "con", pointsIn(who.state.losses, "con", "air"));
  who.explain("air", "Their breath comes back");
}

export function settleDamage(who: CharacterInPlay): void {
  if (who.state.unsettled.length === 0) return;
  who.update({ unsettled: [] });
  who.explain("ability-damage", "The encounter is over, and modifiers catch up");
}

function dailyIntakeOf({ state }: CharacterInPlay, intake: Intake, weather: Weather): DailyIntake {
  const food = nourishment(intake, "food") / dailyNeed(state, "food", weather);
  const water = nourishment(intake, "water") / dailyNeed(state, "water", weather);
  const longRest = state.rules.nightlyRest || state.restedToday;
  return { food, water, badWater: drankBadWater(intake), plenty: food >= 1 && water >= 1, longRest };
}
