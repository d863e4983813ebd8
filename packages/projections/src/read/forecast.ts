import {
  type Character,
  countsOf,
  DayState,
  daysLeft,
  type GameEvent,
  HELD,
  JOURNEY,
  type Party,
  PROVISIONS,
  type Provision,
  playDay,
  RULEBOOK,
  type Rules,
  thousandths,
  viewOfJourney,
} from "@waybread/core";
import { calendarOf } from "../journal/campaign.ts";
import { DefinitionsInForce } from "../journal/definitions.ts";
import { latestRules, rulesAhead } from "../journal/rules-in-force.ts";
import type { Whose } from "../journal/subjects.ts";
import { partyCalled } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Forecast, Milestone } from "../views/answer-view.ts";
import { FORECAST_LIMITS, type ForecastQuery } from "../views/queries.ts";
import type { Work } from "../work.ts";
import { figureOf } from "./figures.ts";
import { ImaginedDayLog } from "./imagined-day-log.ts";
import { packsOf } from "./parties.ts";
import { Sightings } from "./sightings.ts";

/** Hazards that roll more often than this allows, for each character, get fewer runs. */
const [MOST_STEPS, STEPS_A_DAY] = [100_000, 8];

/** A party as it sets out into a forecast. */
interface Start {
  readonly party: Party;
  readonly members: readonly Character[];
  readonly day: number;
}

/** One of the futures: the packs at each day's end, and everyone at the last. */
interface Run {
  readonly supplies: Forecast["supplies"];
  readonly ends: ReadonlyMap<string, Character>;
}

function* run(dayLog: ImaginedDayLog, start: Start, query: ForecastQuery, sightings: Sightings): Work<Run> {
  const { days, food, water, weather, activity, pace } = query;
  const party = start.party.id;
  const dayState = new DayState(dayLog, RULEBOOK);
  dayState.parties.set(party, start.party);
  for (const member of start.members) dayState.enter(member);
  sightings.startRun();
  const [supplies, ends]: [Run["supplies"], Map<string, Character>] = [[], new Map()];
  for (let day = start.day; day < start.day + days; day++) {
    const end: GameEvent = { id: "", type: "day-elapsed", day, party, food, water, weather, activity, pace };
    playDay(dayState, day, [end]);
    const then = dayState.parties.get(party) ?? start.party;
    if (sightings.runs === 1) supplies.push({ day, ...packsOf(then) });
    for (const provision of PROVISIONS) sightings.note(provision, day, then[provision] === 0);
    for (const [item, count] of countsOf(then)) sightings.note(`item ${item}`, day, count === 0);
    const arrives = sightings.note("arrival", day, JOURNEY.of(then)?.hasArrived === true);
    for (const { id, state } of dayState.characters.values()) {
      if (arrives) sightings.note(`standing ${id}`, day, !state.condition.helpless);
      if (ends.get(id) === state) continue;
      ends.set(id, state);
      sightings.note(`penalty ${id}`, day, RULEBOOK.penalty(state) < 0 || figureOf(state, "exhaustion") !== 0);
      sightings.note(`collapse ${id}`, day, state.condition.collapsed);
      sightings.note(`death ${id}`, day, state.condition.dead);
      for (const meter of RULEBOOK.ownFigures(state))
        for (const mark of meter.marks?.(state) ?? []) sightings.note(`mark ${id} ${meter.id} ${mark}`, day, true);
    }
    yield;
  }
  return { supplies, ends };
}

type Outlook = Forecast["characters"][number];

/** What lies further along a meter is for GMs to know. */
function outlookOf(member: Character, runs: readonly Run[], sightings: Sightings, isGm: boolean): Outlook {
  const meters = RULEBOOK.ownFigures(member).flatMap(({ id, label, marks }) => {
    const values = runs
      .map(({ ends }) => figureOf(ends.get(member.id) ?? member, id))
      .filter((end) => typeof end === "number");
    const likely = values.sort((one, other) => one - other)[values.length >> 1];
    const mark = `mark ${member.id} ${id} `;
    const ahead = sightings.startingWith(mark).filter((name) => isGm && !marks?.(member).includes(name));
    const reached = ahead.map((name) => ({ name, reached: sightings.odds(mark + name) }));
    return likely === undefined ? [] : { id, label, likely, marks: reached };
  });
  const odds = (milestone: string): Milestone => sightings.odds(`${milestone} ${member.id}`);
  const fate = { penalty: odds("penalty"), collapse: odds("collapse"), death: odds("death") };
  return { character: member.id, name: member.profile.name, ...fate, meters };
}

function* imagine(dayLog: ImaginedDayLog, start: Start, query: ForecastQuery, isGm: boolean): Work<Forecast> {
  const [{ party, members, day }, { days }] = [start, query];
  const [sightings, runs]: [Sightings, Run[]] = [new Sightings(), []];
  const hasRoom = (): boolean => dayLog.steps < MOST_STEPS + STEPS_A_DAY * runs.length * days * members.length;
  do runs.push(yield* run(dayLog, start, query, sightings));
  while (dayLog.hasRolled && runs.length < query.runs && hasRoom());

  const living = members.filter(({ condition }) => !condition.dead);
  const characters = living.map((member) => outlookOf(member, runs, sightings, isGm));
  const own = party.orders;
  const { food = own.food, water = own.water, weather = own.weather, activity = own.activity } = query;
  const tried = { ...party, orders: { ...own, food, water, weather, activity } };
  const context = { rulebook: RULEBOOK, day, rules: dayLog.rulesOn(party.members[0] ?? "", day), isGm };
  const unlessSomeDie = (provision: Provision): number | null => {
    if (sightings.odds(provision) || !characters.some(({ death }) => death)) return null;
    const left = daysLeft(tried, members, provision, context);
    return left !== null && left < days ? day + left : null;
  };
  const ahead = isGm ? viewOfJourney(tried, members, context, query.pace) : null;
  const arrival = sightings.odds("arrival");
  const standing = living.flatMap(({ id }) =>
    arrival ? { character: id, chance: (sightings.odds(`standing ${id}`)?.chance ?? 0) / arrival.chance } : [],
  );
  const arrivesOn = sightings.median("arrival");
  return {
    party: party.id,
    journey: ahead && { to: ahead.to, arrivesOn, arrival, turnBackBy: ahead.turnBackBy ?? null, standing },
    fromDay: day,
    days,
    runs: runs.length,
    shortIfAllLive: { food: unlessSomeDie("food"), water: unlessSomeDie("water") },
    foodRunsOut: sightings.odds("food"),
    waterRunsOut: sightings.odds("water"),
    itemsRunOut: countsOf(party).map(([item]) => ({ item, runsOut: sightings.odds(`item ${item}`) })),
    characters,
    supplies: runs[0]?.supplies ?? [],
  };
}

/** Plays a party's coming days on the real rules, storing nothing. */
export function forecast(view: Viewpoint, typed: string, query: ForecastQuery): Work<Forecast> {
  const { history } = view;
  const party = view.knownParty(partyCalled(history, typed, "unknown"));
  const members = history.members(party).map((member) => view.known(member));
  if (members.length * query.days * query.runs > FORECAST_LIMITS.characterDays) {
    const limit = `characters × days × runs can be at most ${FORECAST_LIMITS.characterDays}`;
    throw new Refusal("too-large", `That forecast is too large: ${limit}. Ask for fewer days or runs.`);
  }
  const tried = (amount: number | undefined, carried: number | null): number | null =>
    amount === undefined ? carried : thousandths(amount);
  // It takes up its definitions again, from those that the reader may know.
  const mechanics = HELD.in(party.mechanics, []);
  const start = { ...party, mechanics, food: tried(query.pounds, party.food), water: tried(query.pints, party.water) };
  const fromDay = history.partyClock(party);
  // After a rewind, a change of rules can lie ahead of them.
  const ahead = (whose: Whose): Rules[] => rulesAhead(history.journal, whose, fromDay, query.days);
  const rules = new Map(party.members.map((id) => [id, ahead({ kind: "character", id })]));
  const partyRules = ahead({ kind: "party", id: party.id });
  const otherwise = latestRules(history.journal);
  const isKnown = (definition: GameEvent): boolean => view.isGm || !view.isSecret(definition);
  const dayLog = new ImaginedDayLog(
    (id, day) => rules.get(id)?.[day - fromDay] ?? otherwise,
    (_, day) => (partyRules[day - fromDay] ?? otherwise).revision,
    new DefinitionsInForce(history.journal, isKnown),
    calendarOf(history.journal),
  );
  return imagine(dayLog, { party: start, members, day: fromDay }, query, view.isGm);
}
