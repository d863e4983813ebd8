import type { Character, Intake } from "../model/character.ts";
import type { Ration, Weather } from "../model/fields.ts";
import { type Meal, provisionOf } from "../model/meal.ts";
import { dailyNeed, measure, nourishment, thousandths } from "../model/needs.ts";
import { type Orders, type Party, type Provision, UNITS } from "../model/party.ts";
import type { CharacterInPlay, CharacterRules } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";

const SHARES: Record<Ration, number> = { full: 1, found: 1, half: 1 / 2, quarter: 1 / 4, none: 0 };
const NEVER_PACKED: readonly Meal["quality"][] = [
  "bad",
  "salt",
  "raw-corpse",
  "cooked-corpse",
  "magical-bland",
  "magical-good",
];

/** A meal entered without an amount is a day's need, whatever a correction later makes that. */
export function amountOf(meal: Meal, who: CharacterInPlay, weather: Weather): number {
  const stated = meal.type === "ate" ? meal.pounds : meal.pints;
  return stated === undefined ? dailyNeed(who.state, provisionOf(meal), weather) : thousandths(stated);
}

/** Their intake with a meal added. */
export function digest(who: CharacterInPlay, intake: Intake, meal: Meal, amount: number, weather: Weather): Intake {
  for (const step of who.steps.consume) step(who, meal, amount, dailyNeed(who.state, provisionOf(meal), weather));
  const { food, fresh, bad, salt } = intake;
  if (meal.type === "ate") return { food: food + amount, fresh, bad, salt };
  if (meal.quality === "bad") return { food, fresh, bad: bad + amount, salt };
  if (meal.quality === "salt") return { food, fresh, bad, salt: salt + amount };
  return { food, fresh: fresh + amount, bad, salt };
}

/** Takes as much as they hold, if they are counted. */
export function takeFromPacks(dayState: DayState, party: Party, provision: Provision, amount: number): void {
  const carried = dayState.current(party)[provision];
  if (!carried || amount === 0) return;
  dayState.change(party, { [provision]: Math.max(0, carried - amount) });
  for (const step of dayState.rulebook.partySteps.take) step(dayState, dayState.current(party), provision, amount);
}

/** A meal that a GM entered. Returns why it cannot be had, if so. */
export function haveMeal(dayState: DayState, who: CharacterInPlay, meal: Meal, weather: Weather): string | undefined {
  if (who.state.condition.petrified) return `${who.name} is stone.`;
  const provision = provisionOf(meal);
  const amount = amountOf(meal, who, weather);
  const party = dayState.partyOf(who);
  const carried = party?.[provision] ?? null;
  if (party && carried !== null && !(meal.found ?? NEVER_PACKED.includes(meal.quality))) {
    if (carried < amount) {
      const short = `${party.name} has ${measure(carried)} ${UNITS[provision]} on day ${dayState.day}`;
      return `${short}, not ${measure(amount)}. Stock up, or mark it as found.`;
    }
    takeFromPacks(dayState, party, provision, amount);
  }
  const today = digest(who, who.state.today, meal, amount, weather);
  who.update({ today });
  return undefined;
}

export function rationOf(character: Character, provision: Provision, orders: Orders): Ration {
  return character.orders[provision] ?? orders[provision];
}

/** What it takes to top someone up to a ration. */
export function due(
  rulebook: CharacterRules,
  character: Character,
  provision: Provision,
  ration: Ration,
  weather: Weather,
): number {
  const need = dailyNeed(character, provision, weather);
  const lacking = Math.ceil(SHARES[ration] * need) - nourishment(character.today, provision);
  const steps = SHARES[ration] === 1 ? rulebook.stepsUnder(character.rules).rationsWanted : [];
  const wanted = steps.reduce((most, step) => Math.max(most, step(character)), 0);
  return Math.max(0, lacking, wanted * need);
}

/** Shares in proportion, in whole thousandths that add up to exactly what there is. */
function shareOut(stock: number, dues: readonly number[]): number[] {
  const owed = dues.reduce((sum, each) => sum + each, 0);
  if (owed <= stock) return [...dues];
  let counted = 0;
  return dues.map((each) => {
    const before = Math.floor((counted * stock) / owed);
    counted += each;
    return Math.floor((counted * stock) / owed) - before;
  });
}

/** Works out what the orders give each diner, and tells the day log. */
export function serveRations(
  dayState: DayState,
  party: Party,
  diners: readonly CharacterInPlay[],
  provision: Provision,
  orders: Orders,
): void {
  const { dayLog, day } = dayState;
  const helped = diners.some(({ state }) => !state.condition.helpless && !state.profile.mount);
  const plates = diners.map(({ id, state }) => {
    const standing = dayLog.meal(id, provision, day);
    const settled = standing === "skipped" || (standing !== undefined && !standing.served);
    const fed = !settled && !state.condition.petrified && (helped || !state.condition.helpless);
    const ration = rationOf(state, provision, orders);
    const amount = fed ? due(dayState.rulebook, state, provision, ration, orders.weather) : 0;
    return { id, amount, found: ration === "found", mount: state.profile.mount };
  });

  let stock = party[provision] ?? Number.POSITIVE_INFINITY;
  for (const mounts of [false, true]) {
    const sharing = plates.filter((plate) => !plate.found && plate.mount === mounts);
    const shares = shareOut(
      stock,
      sharing.map((plate) => plate.amount),
    );
    sharing.forEach((plate, place) => {
      plate.amount = shares[place] ?? 0;
      stock -= plate.amount;
    });
  }
  for (const { id, amount, found } of plates) dayLog.serve?.(id, provision, day, amount, found);
}
