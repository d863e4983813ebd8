import { type Character, type Effect, type GameEvent, RULEBOOK } from "@waybread/core";
import type { History } from "../history.ts";
import { folded } from "../lookup.ts";
import type { Track } from "../timeline/track.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { EventView } from "../views/journal-view.ts";
import { isUnexplained } from "./effect-views.ts";

const REASONS_GIVEN = 3;
const VERBS = { died: "dies", collapsed: "collapses", recovered: "recovers" } as const;
/** So that "who starved, and when?" is a search for "starved". */
export const QUESTION_WORDS = new Set(
  "who whom when why where what how and did has have was were is of from to the".split(" "),
);

/** What the rules do to someone that a GM will look for later. None of it is stored. */
export type TurningPointType = keyof typeof VERBS;
export const TURNING_POINT_TYPES = Object.keys(VERBS) as TurningPointType[];

function turnBetween({ condition: before }: Character, { condition: after }: Character): TurningPointType | undefined {
  if (after.dead) return before.dead ? undefined : "died";
  if (before.helpless === after.helpless) return undefined;
  return after.helpless ? "collapsed" : "recovered";
}

export function turningDaysOf({ timeline, journal }: History, character: string): Track<object> {
  return timeline.turningDays(journal.subjects.character(character));
}

interface Turn {
  readonly type: TurningPointType;
  readonly effect: Effect;
}

/** Listlessness ends with each night, and may set in again at once. */
function isRelapse(first: Turn | undefined, next: Turn | undefined): boolean {
  if (first?.type !== "recovered" || next?.type !== "collapsed") return false;
  return !first.effect.before.condition.collapsed && first.effect.event === next.effect.event;
}

function turnsAmong(view: Viewpoint, effects: readonly Effect[]): Turn[] {
  return effects
    .flatMap((effect): Turn | [] => {
      const type = turnBetween(view.see(effect.before), view.see(effect.after));
      return type ? { type, effect } : [];
    })
    .filter((turn, place, all) => {
      const next = all[place + 1];
      const isDying = turn.type === "collapsed" && next?.type === "died" && turn.effect.event === next.effect.event;
      return !isDying && !isRelapse(turn, next) && !isRelapse(all[place - 1], turn);
    });
}

export interface TurningPoint {
  readonly line: EventView;
  /** What was being played. It may be a secret, so it is no part of the line. */
  readonly event: GameEvent | undefined;
}

/** A day's events, each followed by the turning points that it brought. Those of the day's end come last. */
export function withTurningPoints(
  events: readonly GameEvent[],
  points: readonly TurningPoint[],
): (GameEvent | EventView)[] {
  const following = (event: GameEvent): TurningPoint[] =>
    event.type === "day-elapsed" ? [] : points.filter((each) => each.event === event);
  const placed = new Set(events.flatMap(following));
  return [
    ...events.flatMap((event) => [event, ...following(event).map(({ line }) => line)]),
    ...points.filter((point) => !placed.has(point)).map(({ line }) => line),
  ];
}

export type EffectTest = (effect: Effect) => boolean;

/** A character's deaths, collapses and recoveries on a day, in order. */
export function turningPointsOn(view: Viewpoint, character: string, day: number, counts?: EffectTest): TurningPoint[] {
  const { history } = view;
  if (!turningDaysOf(history, character).changesOn(day)) return [];
  const effects = history.effectsOn(day, character).filter((effect) => counts?.(effect) ?? true);
  return turnsAmong(view, effects).map(({ type, effect }, place) => {
    // "CON is at 0" is only the last link: what the same event did just before says why.
    const links = effects.slice(0, effects.indexOf(effect) + 1).filter(({ event }) => event === effect.event);
    const known = isUnexplained(view, effect) ? [] : links.filter((each) => !isUnexplained(view, each));
    const reasons = known.slice(-REASONS_GIVEN).map(({ reason }) => reason);
    const sentence = `${history.characterName(character)} ${VERBS[type]}: ${reasons.join("; ") || "Unexplained"}`;
    const [causes, party] = [[...new Set(known.map(({ rule }) => rule))], effect.after.party];
    const id = `${day}-${type}-${character}-${place}`;
    return { line: { id, type, day, character, party, causes, sentence, turningPoint: true }, event: effect.event };
  });
}

/** What a search for words looks in. */
export function textOfTurningPoint({ sentence, type, causes }: EventView): string {
  const rules = causes as readonly string[];
  const fates = type === "recovered" ? [] : rules.map((rule) => RULEBOOK.fates[rule] ?? "");
  return [sentence, type, type === "died" ? "dead death" : "", ...rules, ...fates].join(" ");
}

/** Whether it has the folded text as it stands or, in any order, each word of it that is not just asking. */
export function answers(line: EventView, text: string): boolean {
  const has = (part: string): boolean => folded(textOfTurningPoint(line)).includes(part);
  const words = text.match(/[\p{L}\d]+/gu)?.filter((word) => !QUESTION_WORDS.has(word)) ?? [];
  return has(text) || (words.length > 0 && words.every(has));
}
