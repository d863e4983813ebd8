import { type History, sheet, type Viewpoint } from "@waybread/projections";
import { hash } from "#platform";
import { type Scope, stretches } from "../../out/pieces.ts";
import { figuresOf } from "../../out/sheets-csv.ts";
import type { LogLine } from "./log-lines.ts";

/** The action of a row that says what the rows above it must come to. */
export const CHECK = "check";
/** The header that only a log written by Waybread has. */
export const IN_WORDS = "In words";
export const DAYS_PER_CHECK = 500;
const DIGEST_LENGTH = 6;

/**
 * A short digest of someone's sheet on a day, or null if they have not lived that day. A figure that is 0 or empty is
 * left out, so that a mechanic that is added later changes no digest.
 */
export function sheetDigest(view: Viewpoint, character: string, day: number): string | null {
  const then = view.history.characterTrack(character).at(day) && sheet(view, character, { day });
  if (!then || then.day < day) return null;
  const figures = figuresOf(then).filter(([, cell]) => cell);
  const text = JSON.stringify([then.name, then.party, ...figures.map(String).sort()]);
  return hash("sha256", text).slice(0, DIGEST_LENGTH);
}

type Stretch = Scope & { readonly character: string };

export function checkOf(view: Viewpoint, { character, from, to, party }: Stretch): LogLine[] {
  // By the day from which each holds.
  const sheets: Record<number, string | null> = {};
  let [above, last]: [string | null, number] = [null, 0];
  for (let day = from; day <= to; day++) {
    const isOurs = !party || view.history.characterTrack(character).at(day)?.party === party.id;
    const digest = isOurs ? sheetDigest(view, character, day) : null;
    if (digest !== above) sheets[day] = digest;
    above = digest;
    if (digest) last = day;
  }
  const sentence = `An import checks ${view.history.characterName(character)}'s sheets against this`;
  return last === 0 ? [] : [{ day: last, action: CHECK, character, fields: { sheets }, sentence }];
}

/** A log ends with a check of each character, for each stretch of days. */
export function checkedStretches(history: History, scope: Scope): Stretch[] {
  return history.characters().flatMap((character) => {
    // Days in town pass only when someone sets out again, which may be in a later part of the log.
    const then = history.characterTrack(character.id).at(scope.to);
    const isWaiting = scope.to < history.latestDay() && then?.party === null;
    const last = Math.min(isWaiting ? then.inTownSince - 1 : scope.to, history.clockOf(character));
    const each = { party: scope.party, character: character.id };
    return stretches(scope.from, last, DAYS_PER_CHECK).map(([from, to]) => ({ ...each, from, to }));
  });
}
