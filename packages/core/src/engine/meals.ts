import type { Character, Intake } from "../model/character.ts";
import { type Meal, provisionOf } from "../model/meal.ts";
import { drankBadWater, fromThousandths, nourishment, thousandths } from "../model/needs.ts";
import { type Circumstances, type Party, type Provision, UNITS } from "../model/party.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";
import type { SheetReader } from "./sheet-reader.ts";
import type { DailyIntake } from "./steps.ts";

/** How much fresh water a pint of each is worth. The packs hold none of them. */
const OTHER_DRINKS: Partial<Record<NonNullable<Meal["quality"]>, number>> = { milk: 1, wine: 1 / 2 };
const USUALLY_FOUND: readonly Meal["quality"][] = [
  "bad",
  "salt",
  "raw-corpse",
  "cooked-corpse",
  "magical-bland",
  "magical-good",
];

/** A meal entered without an amount is a day's need, whatever a correction later makes that. */
export function amountOf(meal: Meal, who: CharacterInPlay, day: Circumstances): number {
  const stated = meal.type === "ate" ? meal.pounds : meal.pints;
  return stated === undefined ? who.reader.dailyNeed(who.state, provisionOf(meal), day) : thousandths(stated);
}

/** Their intake with a meal added. */
export function digest(who: CharacterInPlay, intake: Intake, meal: Meal, amount: number, day: Circumstances): Intake {
  const worth = meal.quality && OTHER_DRINKS[meal.quality];
  if (worth) return digest(who, intake, { ...meal, quality: undefined }, Math.floor(amount * worth), day);
  for (const step of who.steps.consume)
    step(who, meal, amount, who.reader.dailyNeed(who.state, provisionOf(meal), day));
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
  const left = Math.max(0, carried - amount);
  dayState.change(party, provision === "food" ? { food: left } : { water: left });
  for (const step of dayState.rulebook.partySteps.take) step(dayState, dayState.current(party), provision, amount);
}

function isFromPacks({ found, quality }: Meal): boolean {
  return !(quality && quality in OTHER_DRINKS) && !(found ?? USUALLY_FOUND.includes(quality));
}

/** A meal that a GM entered. Returns why it cannot be had, if so. */
export function haveMeal(dayState: DayState, who: CharacterInPlay, meal: Meal, day: Circumstances): string | undefined {
  if (who.state.condition.petrified) return `${who.name} is stone.`;
  const provision = provisionOf(meal);
  const amount = amountOf(meal, who, day);
  const { party } = who;
  const carried = party?.[provision] ?? null;
  if (party && carried !== null && isFromPacks(meal)) {
    if (carried < amount) {
      const short = `${party.name} has ${fromThousandths(carried)} ${UNITS[provision]} on day ${dayState.day}`;
      return `${short}, not ${fromThousandths(amount)}. Stock up, or mark it as found.`;
    }
    takeFromPacks(dayState, party, provision, amount);
  }
  const today = digest(who, who.state.today, meal, amount, day);
  who.update({ today });
  return undefined;
}

export function dailyIntakeOf(
  reader: SheetReader,
  character: Character,
  intake: Intake,
  day: Circumstances,
): DailyIntake {
  const share = (provision: Provision): number => {
    const need = reader.dailyNeed(character, provision, day);
    return need === 0 ? 1 : nourishment(intake, provision) / need;
  };
  const food = share("food");
  const water = share("water");
  return { food, water, badWater: drankBadWater(intake), plenty: food >= 1 && water >= 1 };
}
