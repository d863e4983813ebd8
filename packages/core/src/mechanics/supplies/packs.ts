import { inTheField } from "../../engine/circumstances.ts";
import type { DayState, RulesOfPlay } from "../../engine/day-state.ts";
import { addExtraRations, drawn, plateFor, rationOf } from "../../engine/rations.ts";
import type { NeedAhead } from "../../engine/sheet-reader.ts";
import { type Character, NOTHING_YET } from "../../model/character.ts";
import { fromThousandths } from "../../model/needs.ts";
import { DAY_SECONDS, type Party, type Provision } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { amountText } from "../../model/units.ts";
import { mixIn } from "./sea-water.ts";
import { usePerishable, wasted } from "./spoiling.ts";

/** The most water that they can carry, in thousandths of a pint, or null for any amount. */
export const CAPACITY = new StateField<number | null>("water-capacity", null);

/** How much more the packs can take. */
export function roomFor(party: Party, provision: Provision): number {
  const capacity = provision === "water" ? CAPACITY.of(party) : null;
  return capacity === null ? Number.POSITIVE_INFINITY : Math.max(0, capacity - (party.water ?? 0));
}

export function reportLeftBehind(dayState: DayState, party: Party, water: number): void {
  if (water <= 0) return;
  const rules = dayState.rulesOf(party);
  const amount = rules ? amountText(fromThousandths(water), "water", rules) : "some";
  dayState.report(`There is no room for ${amount} of the water`);
}

/** Adds thousandths, as far as there is room, or takes them away. What was not counted is from now on. */
export function addToPacks(dayState: DayState, party: Party, what: Provision, amount: number, isSea = false): void {
  const now = dayState.current(party);
  const added = Math.min(amount, roomFor(now, what));
  if (what === "water") mixIn(dayState, now, added, isSea ? added : 0);
  else usePerishable(dayState, now, -added);
  dayState.change(party, { [what]: (now[what] ?? 0) + added });
  reportLeftBehind(dayState, party, amount - added);
}

/** What the standing orders take from the packs each day, in thousandths: tonight, and then in stretches of days. */
type Demand = readonly { readonly days: number; readonly daily: number }[];

export function demandOf(
  rulebook: RulesOfPlay,
  party: Party,
  members: readonly Character[],
  provision: Provision,
): Demand {
  const day = inTheField(rulebook, party);
  const diners = members.filter(({ condition }) => !condition.dead && !condition.petrified);
  const drawnBy = (some: readonly Character[]): number => {
    const plates = some.map((diner) => plateFor(rulebook, diner, (each) => rationOf(diner, each, party.orders), day));
    addExtraRations(rulebook, plates, party);
    return plates.reduce((sum, plate) => sum + drawn(plate[provision]), 0);
  };
  const usual = diners.map((diner) => drawnBy([{ ...diner, today: NOTHING_YET, mechanics: null }]));
  // Before revision 3, what ailed them counted only for tonight.
  const extras = diners.map((diner) => (party.revision < 3 ? [] : rulebook.needsAhead(diner, provision)));
  const laterDaysOf = ({ seconds }: NeedAhead): number =>
    Math.ceil((party.secondsSinceDawn + seconds) / DAY_SECONDS) - 2;
  const ends = new Set([...extras.flat().map(laterDaysOf), Number.POSITIVE_INFINITY].filter((days) => days > 0));
  const stretches = [...ends]
    .sort((one, other) => one - other)
    .map((end, place, all) => {
      const needOf = (need: number, diner: number): number =>
        extras[diner]?.reduce((more, each) => (laterDaysOf(each) >= end ? more * each.factor : more), need) ?? need;
      const daily = usual.reduce((sum, need, diner) => sum + Math.round(needOf(need, diner)), 0);
      return { days: end - (all[place - 1] ?? 0), daily };
    });
  return [{ days: 1, daily: drawnBy(diners) }, ...stretches];
}

export function overDays(demand: Demand, days: number): number {
  let [left, sum] = [Math.max(0, days), 0];
  for (const stretch of demand) {
    sum += Math.min(left, stretch.days) * stretch.daily;
    left -= Math.min(left, stretch.days);
  }
  return sum;
}

/** For how many whole days an amount meets it; null if for ever. */
export function daysMet(demand: Demand, amount: number): number | null {
  if (demand.slice(1).every(({ daily }) => daily === 0)) return null;
  let [left, met] = [amount, 0];
  for (const { days, daily } of demand) {
    if (left < days * daily) return met + Math.max(0, Math.floor(left / daily));
    left -= days * daily;
    met += days;
  }
  return null;
}

/** What is carried, less what will spoil before it is eaten. */
export function usable(party: Party, provision: Provision, today: number, demand: Demand): number {
  const lost = provision === "food" ? wasted(party, today, (days) => overDays(demand, days)) : 0;
  return (party[provision] ?? 0) - lost;
}
