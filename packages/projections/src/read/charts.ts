import { type Ability, type Character, type ConditionName, characterIn, type Party, RULEBOOK } from "@waybread/core";
import { dequal } from "dequal/lite";
import { characterCalled, partyCalled } from "../lookup.ts";
import type { Track } from "../timeline/track.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import { CHARTED, type CharacterChart, type Lanes, type SuppliesChart } from "../views/answer-view.ts";
import type { RangeQuery } from "../views/queries.ts";
import { rangeOf } from "./days.ts";
import { sentenceOf } from "./event-sentences.ts";
import { packsOf } from "./parties.ts";
import { turningDaysOf, turningPointsOn, withTurningPoints } from "./turning-points.ts";

const MOST_POINTS = 400;
const MOST_MARKS = 200;

type Point<State> = readonly [day: number, state: State];

/** The days in a range on which a state begins, and the range's last day. */
function pointsOf<State>(
  track: Track<State>,
  from: number,
  to: number,
  isNew: (state: State, before: State) => boolean = () => true,
): Point<State>[] {
  const points: Point<State>[] = [];
  let before: State | undefined;
  const add = (day: number, state: State | undefined): void => {
    if (state !== undefined && (before === undefined || isNew(state, before))) points.push([day, state]);
    before = state ?? before;
  };
  if (from <= to) add(from, track.at(from));
  track.forEach(from + 1, to - 1, add);
  if (from < to) add(to, track.at(to));
  return points;
}

/** Keeps the lowest point of each stretch, and its last, so that a famine shows however long the campaign. */
function thinned<State>(points: Point<State>[], height: (state: State) => number): Point<State>[] {
  if (points.length <= MOST_POINTS) return points;
  const size = Math.ceil((2 * points.length) / (MOST_POINTS - 2));
  const kept = new Set(points.slice(0, 1));
  for (let start = 0; start < points.length; start += size) {
    const stretch = points.slice(start, start + size);
    const heights = stretch.map((point) => height(point[1]));
    kept.add(stretch[heights.indexOf(Math.min(...heights))] as Point<State>).add(stretch.at(-1) as Point<State>);
  }
  return [...kept];
}

function marksOf(view: Viewpoint, id: string, from: number, to: number): CharacterChart["marks"] {
  const { journal } = view.history;
  const namedOn = journal.subjects.namedOn(journal.subjects.character(id));
  const turningDays = turningDaysOf(view.history, id);
  const dayBefore = (day: number): number => Math.max(namedOn.before(day), turningDays.lastChange(day - 1));
  const marks: CharacterChart["marks"] = [];
  for (let day = dayBefore(to + 1); day >= Math.max(1, from) && marks.length < MOST_MARKS; day = dayBefore(day)) {
    const lines = withTurningPoints(journal.eventsInOrder(day), turningPointsOn(view, id, day));
    for (const line of lines.reverse()) {
      if ("sentence" in line) marks.push({ day, type: line.type, sentence: line.sentence });
      else if (characterIn(line) === id && view.shows(line))
        marks.push({ day, type: line.type, sentence: sentenceOf(view, line) });
    }
  }
  return marks.slice(0, MOST_MARKS).reverse();
}

type Vitals = Record<Ability | "hp" | "maxHp" | "penalty", number> & { condition: ConditionName };

function pointOf(view: Viewpoint, state: Character): Vitals {
  const point: Record<string, unknown> = {};
  for (const figure of [...CHARTED, ...RULEBOOK.ownFigures(state)]) point[figure.id] = figure.value(state, RULEBOOK);
  point.condition = view.see(state).condition.names[0] ?? "conscious";
  return point as Vitals;
}

export function characterChartOf(view: Viewpoint, typed: string, query: RangeQuery = {}): CharacterChart {
  const { history } = view;
  const character = characterCalled(history, typed, "unknown");
  const [from, to] = rangeOf(view, query);
  const all = pointsOf(history.characterTrack(character.id), from, Math.min(to, view.clockOf(character)));
  const points = all.map(([day, state]) => [day, pointOf(view, state)] as const);
  // Only a change that shows earns a point: one that doesn't could be a secret's.
  const shown = points.filter(([, point], place) => place === all.length - 1 || !dequal(point, points[place - 1]?.[1]));
  const health = (point: Vitals): number =>
    point.hp / point.maxHp + (point.con + point.str + point.penalty) / 20 - Number(point.condition !== "conscious");
  const kept = thinned(shown, health).map(([day, point]) => ({ day, ...point }));
  return { points: kept, marks: marksOf(view, character.id, from, to) };
}

export function suppliesChartOf(view: Viewpoint, typed: string, query: RangeQuery = {}): SuppliesChart {
  const { history } = view;
  const party = partyCalled(history, typed, "unknown");
  const [from, to] = rangeOf(view, query);
  const points = pointsOf(history.partyTrack(party.id), from, Math.min(to, history.partyClock(party)));
  const stock = ({ food, water }: Party): number => (food ?? 0) + (water ?? 0) / 8;
  return { points: thinned(points, stock).map(([day, state]) => ({ day, ...packsOf(state) })) };
}

/** The West Marches view. */
export function lanes(view: Viewpoint, query: RangeQuery = {}): Lanes {
  const { history } = view;
  const [from, to] = rangeOf(view, query);
  return {
    lanes: history.parties().map((party) => {
      const day = history.partyClock(party);
      const last = Math.min(to, day);
      const isRegrouped = (state: Party, before: Party): boolean => !dequal(state.members, before.members);
      const starts = pointsOf(history.partyTrack(party.id), from, last, isRegrouped);
      const stretches = starts.flatMap(([start, { members }], place) => {
        const end = (starts[place + 1]?.[0] ?? last + 1) - 1;
        return members.length > 0 ? { from: start, to: end, characters: [...members] } : [];
      });
      const { id, name, startDay, mergedInto } = party;
      return { party: id, name, startDay, day, mergedInto, stretches };
    }),
  };
}
