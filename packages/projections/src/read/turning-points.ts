import type { Character, Effect } from "@waybread/core";
import type { Track } from "../timeline/track.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { EventView } from "../views/journal-view.ts";
import { isUnexplained } from "./effect-views.ts";

const REASONS_GIVEN = 3;
const VERBS = { died: "dies", collapsed: "collapses", recovered: "recovers" } as const;

/** What the rules do to someone that a GM will look for later. None of it is stored. */
export type TurningPointType = keyof typeof VERBS;
export const TURNING_POINT_TYPES = Object.keys(VERBS) as TurningPointType[];

function turnBetween({ condition: before }: Character, { condition: after }: Character): TurningPointType | undefined {
  if (after.dead) return before.dead ? undefined : "died";
  if (before.helpless === after.helpless) return undefined;
  return after.helpless ? "collapsed" : "recovered";
}

/** A cheap test, which every day with a turning point passes, whoever is looking. */
function mayTurn(before: Character | undefined, after: Character | undefined): boolean {
  if (!after || before?.condition === after.condition) return false;
  return after.condition.helpless || Boolean(before?.condition.helpless);
}

/** The days in a range on which a character may have a turning point, in order. */
export function turningDays(track: Track<Character>, from: number, to: number): number[] {
  const all = track.checkpoints(from, to);
  return all
    .filter(([, state], index) => mayTurn(all[index - 1]?.[1] ?? track.at(from - 1), state))
    .map(([day]) => day);
}

/** A day's death, collapse or recovery, as a line of the journal. One that is over by the day's end doesn't count. */
export function turningPointOn(
  view: Viewpoint,
  character: string,
  day: number,
  counts: (effect: Effect) => boolean = () => true,
): EventView | undefined {
  const { history } = view;
  const track = history.characterTrack(character);
  if (!mayTurn(track.at(day - 1), track.at(day))) return undefined;
  const effects = history.effectsOn(day, character).filter(counts);
  const turnOf = (before: Character, after: Character): TurningPointType | undefined =>
    turnBetween(view.see(before), view.see(after));
  const [first, last] = [effects[0], effects.at(-1)];
  const type = first && last && turnOf(first.before, last.after);
  const effect = type && effects.findLast(({ before, after }) => turnOf(before, after) === type);
  if (!effect) return undefined;
  // "CON is at 0" is only the last link: what the same event did just before says why.
  const links = effects
    .slice(0, effects.indexOf(effect) + 1)
    .filter(({ event }) => event === effect.event)
    .slice(-REASONS_GIVEN);
  const known = isUnexplained(view, effect) ? [] : links.filter((each) => !isUnexplained(view, each));
  const reasons = known.map(({ reason }) => reason).join("; ") || "Unexplained";
  const sentence = `${history.characterName(character)} ${VERBS[type]}: ${reasons}`;
  const [causes, party] = [known.map(({ rule }) => rule), effect.after.party];
  return { id: `${day}-${type}-${character}`, type, day, character, party, causes, sentence, turningPoint: true };
}

/** What a search for words looks in. */
export function textOfTurningPoint({ sentence, type, causes }: EventView): string {
  return `${sentence} ${type} ${causes}`;
}
