import { type Intake, NOTHING_YET } from "../model/character.ts";
import type { Weather } from "../model/fields.ts";
import type { Ate, Drank, Meal } from "../model/meal.ts";
import { dailyNeed, drankBadWater, measure, nourishment, thousandths } from "../model/needs.ts";
import { DAY_SECONDS, FULL_RATIONS, type Orders, type Party, PROVISIONS, type Provision } from "../model/party.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";
import type { EngineEventOf } from "./events.ts";
import { amountOf, digest, due, haveMeal, serveRations, takeFromPacks } from "./meals.ts";
import type { DailyIntake, Pace } from "./steps.ts";
import { live, runOut, runTheirCourse, spend } from "./time.ts";

/** The end of a party's day: what runs by rounds, meals, then the night. */
export function endDay(dayState: DayState, atDusk: Party, elapsed: EngineEventOf<"day-elapsed">): void {
  runOutTheDay(dayState, atDusk, elapsed.awake ? "awake-till-dawn" : "night");
  const { food, water, weather } = atDusk.orders;
  const orders: Orders = {
    food: elapsed.food ?? food,
    water: elapsed.water ?? water,
    weather: elapsed.weather ?? weather,
  };
  const diners = dayState.living(atDusk);
  if (dayState.hasAmendedMeals) haveAmendedMeals(dayState, diners, orders.weather);
  if (dayState.dayLog.serve) {
    for (const provision of PROVISIONS) serveRations(dayState, dayState.current(atDusk), diners, provision, orders);
  }

  let pounds = 0;
  let pints = 0;
  for (const who of diners) {
    const ate = served(dayState, who, "food") as Ate | undefined;
    const drank = served(dayState, who, "water") as Drank | undefined;
    if (ate && !ate.found) pounds += ate.pounds ?? 0;
    if (drank && !drank.found) pints += drank.pints ?? 0;
    endCharactersDay(dayState, who, ate, drank, orders.weather);
  }

  takeFromPacks(dayState, atDusk, "food", thousandths(pounds));
  takeFromPacks(dayState, atDusk, "water", thousandths(pints));
  if (atDusk.secondsSinceDawn > 0) dayState.change(atDusk, { secondsSinceDawn: 0 });
  for (const step of dayState.rulebook.partySteps.endDay) step(dayState, dayState.current(atDusk), orders);
}

/** The hours that are left go by, and whatever runs by rounds is settled. */
function runOutTheDay(dayState: DayState, party: Party, pace: Pace): void {
  const seconds = DAY_SECONDS - party.secondsSinceDawn;
  const living = dayState.living(party);
  const lasted = spend(dayState, party, seconds, pace);
  for (const who of living) live(who, lasted);
  if (lasted < seconds) runOut(dayState, party);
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
  ate: Ate | undefined,
  drank: Drank | undefined,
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
  for (const step of who.steps.morning) step(who);
  const wasQuiet = who.state === state && dayState.moment.dice.length === rolled;
  if (wasQuiet && dayState.skipsQuietNights) who.quietNight = { state, pounds, pints, weather };
}

/** A day of downtime: fully fed, and looked after. */
export function endDayInTown(dayState: DayState, who: CharacterInPlay): void {
  const atDawn = who.state;
  live(who, DAY_SECONDS);
  runTheirCourse(who);
  if (who.dead) startAfresh(who);
  else restInTown(dayState, who);
  if (who.state === atDawn && dayState.skipsQuietNights) who.atRest = atDawn;
}

function restInTown(dayState: DayState, who: CharacterInPlay): void {
  const { weather } = FULL_RATIONS;
  const [pounds, pints] = PROVISIONS.map((provision) =>
    measure(due(who.reader, who.state, provision, "full", weather)),
  );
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

/** Losses, healing and thresholds, in that order. */
function spendNight(who: CharacterInPlay, intake: Intake, weather: Weather): void {
  if (!who.state.condition.petrified) {
    for (const step of who.steps.dusk) step(who);
    const had = dailyIntakeOf(who, intake, weather);
    for (const step of who.steps.suffer) step(who, had);
    who.examineForDeath();
    if (!who.dead) for (const step of who.steps.recover) step(who, had);
  }
  startAfresh(who);
  who.signal("dawn");
  who.examine();
}

/** The day's meals count for that day alone, also for someone who is revived on a later one. */
function startAfresh(who: CharacterInPlay): void {
  if (who.state.today !== NOTHING_YET) who.update({ today: NOTHING_YET });
  for (const step of who.steps.dawn) step(who);
}

function dailyIntakeOf({ state }: CharacterInPlay, intake: Intake, weather: Weather): DailyIntake {
  const share = (provision: Provision): number => {
    const need = dailyNeed(state, provision, weather);
    return need === 0 ? 1 : nourishment(intake, provision) / need;
  };
  const [food, water] = [share("food"), share("water")];
  return { food, water, badWater: drankBadWater(intake), plenty: food >= 1 && water >= 1 };
}
