import type { DayState } from "../../engine/day-state.ts";
import { fromThousandths } from "../../model/needs.ts";
import type { Party } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { provisionText } from "../../model/units.ts";

/** Some of the food in the packs, which spoils. */
interface Batch {
  /** In thousandths of a pound. */
  readonly amount: number;
  /** It goes at the end of this day, after meals. */
  readonly lastDay: number;
}

/** Soonest first, one for each last day. */
export const PERISHABLE = new StateField<readonly Batch[]>("perishable", []);

export function totalOf(batches: readonly Batch[]): number {
  return batches.reduce((sum, { amount }) => sum + amount, 0);
}

/** Marks food that is already counted in the packs. */
export function addPerishable(dayState: DayState, party: Party, more: readonly Batch[]): void {
  const byDay = new Map<number, number>();
  for (const { amount, lastDay } of [...PERISHABLE.of(dayState.current(party)), ...more]) {
    if (amount > 0) byDay.set(lastDay, amount + (byDay.get(lastDay) ?? 0));
  }
  const batches = [...byDay].map(([lastDay, amount]) => ({ amount, lastDay }));
  batches.sort((one, other) => one.lastDay - other.lastDay);
  dayState.set(party, PERISHABLE, batches);
}

/** Food has left the packs, and what spoils soonest went first. */
export function usePerishable(dayState: DayState, party: Party, amount: number): void {
  const batches = PERISHABLE.of(dayState.current(party));
  if (batches.length === 0 || amount <= 0) return;
  let counted = 0;
  const left = batches.flatMap((batch) => {
    counted += batch.amount;
    return counted > amount ? { ...batch, amount: Math.min(batch.amount, counted - amount) } : [];
  });
  dayState.set(party, PERISHABLE, left);
}

export function spoil(dayState: DayState, party: Party): void {
  const spoilt = totalOf(PERISHABLE.of(party).filter(({ lastDay }) => lastDay <= dayState.day));
  if (spoilt === 0) return;
  usePerishable(dayState, party, spoilt);
  const { food } = dayState.change(party, { food: Math.max(0, (party.food ?? 0) - spoilt) });
  const rules = dayState.rulesOf(party);
  dayState.report(`Spoilt: ${rules ? provisionText(fromThousandths(spoilt), "food", rules) : "some food"}`);
  if (food === 0) dayState.report("The food has run out", { stops: "if-asked" });
}

/** How much will not be eaten before it spoils. `eatenIn` gives what so many days' meals take, from `today` on. */
export function wasted(party: Party, today: number, eatenIn: (days: number) => number): number {
  const batches = PERISHABLE.of(party);
  const eaten = batches.reduce(
    (sum, { amount, lastDay }) => Math.max(sum, Math.min(sum + amount, eatenIn(lastDay - today + 1))),
    0,
  );
  return totalOf(batches) - eaten;
}
