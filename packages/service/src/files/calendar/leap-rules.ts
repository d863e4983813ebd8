import { type LeapRule, modulo } from "@waybread/core";
import { cannotShow } from "./tool.ts";

/** Grants or denies a leap day in every year that is `offset` past a multiple of `interval`. */
export interface Cycle {
  readonly interval: number;
  readonly offset: number;
  readonly denies: boolean;
}

export function everyFrom(every: number, offset: number): LeapRule {
  return { every, ...(modulo(offset, every) > 0 && { offset: modulo(offset, every) }) };
}

/** Of the cycles that fit a year, the longest decides. Each must fall within the one before. */
export function leapRulesFrom(name: string, cycles: readonly Cycle[]): LeapRule[] {
  const rising = cycles.toSorted((one, other) => one.interval - other.interval);
  if (rising.some(({ interval }) => interval < 1)) cannotShow(`a leap day with no interval (${name})`);
  // "Not every 4th" is every year but those.
  if (rising[0]?.denies) rising.unshift({ interval: 1, offset: 0, denies: false });
  rising.forEach(({ interval, offset }, index) => {
    const before = rising[index - 1];
    if (before && (interval % before.interval !== 0 || (offset - before.offset) % before.interval !== 0))
      cannotShow(`a leap day whose intervals are not each a multiple of the one before (${name})`);
  });
  const turns = rising.filter(({ denies }, index) => denies !== rising[index - 1]?.denies);
  const offset = turns.at(-1)?.offset ?? 0;
  const rules: LeapRule[] = [];
  // A rule has a grant and a denial. The last can also have a further grant.
  for (let rest = turns.map(({ interval }) => interval); rest[0]; ) {
    const steps = rest.slice(0, rest.length === 3 ? 3 : 2);
    const [every = 1, except, unless] = steps;
    const exceptions = { ...(except && { except }), ...(unless && { unless }) };
    rules.push({ ...everyFrom(Math.max(...steps), offset), every, ...exceptions });
    rest = rest.slice(steps.length);
  }
  return rules;
}
