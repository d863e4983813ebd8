import type { DayState } from "../../engine/day-state.ts";
import type { Character } from "../../model/character.ts";
import type { Party } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import type { ItemKind } from "./kinds.ts";

/** By id, in the order of ids. What is not here is not counted, and never runs out. */
const COUNTS = new StateField<readonly (readonly [item: string, count: number])[]>("items", []);

export function countsOf(party: Party): readonly (readonly [item: string, count: number])[] {
  return COUNTS.of(party);
}

/** Nothing if it is not counted. */
export function countOf(party: Party, item: string): number | undefined {
  return COUNTS.of(party).find(([each]) => each === item)?.[1];
}

/** null stops counting it. */
export function setCount(dayState: DayState, party: Party, item: string, count: number | null): void {
  const now = dayState.current(party);
  if ((countOf(now, item) ?? null) === count) return;
  const counts = COUNTS.of(now).filter(([each]) => each !== item);
  if (count !== null) counts.push([item, count]);
  counts.sort(([one], [other]) => (one < other ? -1 : 1));
  dayState.set(party, COUNTS, counts);
}

/** How many a day's end uses up: whole ones, rounded up. */
export function dailyUse({ daily }: ItemKind, members: readonly Character[]): number {
  const living = members.filter(({ condition }) => !condition.dead && !condition.petrified);
  if (!daily || living.length === 0) return 0;
  const { people = 0, mounts = 0, party = 0 } = daily;
  const used = living.reduce((sum, { profile }) => sum + (profile.mount ? mounts : people), party);
  return Math.ceil(Number(used.toFixed(6)));
}

/** What those who leave a party take of some whole things: their share by head, rounded down. */
export function shareByHead(dayState: DayState, party: Party, going: readonly string[], count: number): number {
  const living = dayState.living(party);
  const theirs = living.filter(({ id }) => going.includes(id)).length;
  return theirs && Math.floor((count * theirs) / living.length);
}
