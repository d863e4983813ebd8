// Seeded properties over random campaigns. WAYBREAD_HISTORIES sets how many each is tried on, WAYBREAD_SEED which.
import { COMMANDS, type Entry, isBreathless, thousandths } from "@waybread/core";
import {
  audit,
  dayReport,
  figure,
  forecast,
  forecastQuery,
  History,
  party,
  sheets,
  Viewpoint,
  why,
} from "@waybread/projections";
import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, BY_ID, RandomPlay, randomCampaign, type Step } from "./random-play.ts";
import { everyDay, everything, standingEvents, whatCounts } from "./snapshots.ts";

const HISTORIES = Number(process.env.WAYBREAD_HISTORIES ?? 60);
const SEED = Number(process.env.WAYBREAD_SEED ?? 2027);
const STEPS = 50;
/** Histories that have broken a property, and are tried in every run. */
const ONCE_FAILED = [[1494735877], [2068963580], [733275226]];

/** `holds` returns false for a history that cannot show the property; at least `share` of them must. */
function property(name: string, holds: (seed: number) => unknown, share = 1) {
  test(name, { timeout: 0 }, () => {
    let shown = 0;
    const check = fc.property(fc.noBias(fc.nat()), (seed) => {
      if (holds(seed) !== false) shown++;
    });
    fc.assert(check, { numRuns: HISTORIES, seed: SEED, endOnFailure: true, examples: ONCE_FAILED });
    expect(shown).toBeGreaterThanOrEqual(share * HISTORIES);
  });
}

function same(one: string[], other: string[], after: unknown = "") {
  if (one.join("\n") !== other.join("\n")) expect(one, `after ${JSON.stringify(after)}`).toEqual(other);
}

test("the generator gets every command accepted", () => {
  const accepted = new Set();
  for (let seed = 0; seed < 80; seed++) randomCampaign(seed, STEPS, (_, [type], ok) => ok && accepted.add(type));
  expect([...accepted].sort()).toEqual(COMMANDS.map(({ shape }) => shape.type.value).sort());
});

property(
  "the incremental engine, in the writer and in a follower, equals a plain replay, served meals and dice included",
  (seed) => {
    const stored: Entry[] = [];
    let follower: History | undefined;
    randomCampaign(seed, STEPS, ({ history, entries }, step, accepted) => {
      if (!accepted) return;
      const news = JSON.parse(JSON.stringify(entries.slice(stored.length)));
      stored.push(...news);
      if (follower) follower.apply(news[0]);
      else follower = new History(news);

      const replayed = everything(new History(stored));
      same(everything(history), replayed, step);
      same(everything(follower), replayed, step);
      expect(audit(stored)?.problem, JSON.stringify(step)).toBeUndefined();
    });
  },
);

property("a refused command, a preview and a look at the past leave everything untouched", (seed) => {
  const { play, table } = randomCampaign(seed, STEPS);
  const before = everything(table.history);
  for (let count = 0; count < 25; count++) {
    const step = play.step(table, [], 50);
    attempt({ do: (type, fields) => table.preview(type, fields) } as never, step);
    same(everything(table.history), before, step);
  }
  const position = play.int(0, table.entries.length - 1);
  const then = everything(new History(table.entries.slice(0, position + 1)));
  same(
    table.history.rewoundTo(position, () => everything(table.history)),
    then,
  );
  same(everything(table.history), before);
});

property(
  "undo then redo changes nothing",
  (seed) => {
    const { play, table } = randomCampaign(seed, STEPS);
    let shown = false;
    for (let count = 0; count < 8; count++) {
      const before = everyDay(table.history);
      const entry = play.one(table.entries);
      const step: Step = [
        "undo",
        { cascade: true, ...(play.chance(50) ? { entry: entry.id } : { event: play.one(entry.events).id }) },
      ];
      if (!attempt(table, step)) continue;
      table.do("redo");
      same(everyDay(table.history), before, step);
      shown = true;
    }
    return shown;
  },
  0.9,
);

/** Two tables that get the same commands and the same dice, except for one command that only the first gets. */
function twins(seed: number, barred) {
  const play = new RandomPlay(seed);
  const setting = play.setting();
  const [first, second] = [RandomPlay.table(...setting), RandomPlay.table(...setting)];
  const together = (steps: number) => {
    for (let count = 0; count < steps; count++) {
      const step = play.step(first, [...BY_ID, "rewind", "undo-day"], 5);
      if (attempt(first, step)) attempt(second, step);
    }
  };
  together(play.int(0, 25));
  let step: Step;
  let outcome: ReturnType<typeof attempt>;
  do {
    step = play.step(first, [...BY_ID, ...barred], 0);
    outcome = attempt(first, step);
  } while (!outcome);
  const earlier = new Set(standingEvents(second.history));
  together(play.int(0, 25));
  return { first, second, step, outcome, earlier };
}

function sameHistory(one: History, other: History, step: Step) {
  // One may have refused a later command that the other took, or put it on another day. Then they are rightly different.
  if (whatCounts(one) !== whatCounts(other)) return false;
  same(everyDay(one, { withIds: false }), everyDay(other, { withIds: false }), step);
}

property(
  "a mistake that is undone equals never making it",
  (seed) => {
    const { first, second, step, outcome } = twins(seed, []);
    if (!attempt(first, ["undo", { entry: outcome.entry, cascade: true }])) return false;
    const mistakes = outcome.events.map(({ id }) => id);
    expect(standingEvents(first.history).filter(({ id }) => mistakes.includes(id))).toEqual([]);
    return sameHistory(first.history, second.history, step);
  },
  0.5,
);

property(
  "a backdated command equals the same command entered on time",
  (seed) => {
    const movesAClock = ["pass-days", "pass-hours", "merge", "rewind", "undo-day", "set-calendar"];
    const { first, second, step, outcome, earlier } = twins(seed, movesAClock);
    const [{ day }] = outcome.events;
    const next = second.history.journal
      .script(day)
      .find((event) => !earlier.has(event) && event.type !== "day-elapsed");
    const { startDay, ...fields } = step[1];
    if (!attempt(second, [step[0], { ...fields, day, before: next?.id }])) return false;
    return sameHistory(first.history, second.history, step);
  },
  0.5,
);

property(
  "supplies are conserved",
  (seed) => {
    const { table } = randomCampaign(seed, STEPS);
    const { history } = table;
    let shown = false;
    for (let day = 2; day <= history.latestDay(); day++) {
      const events = dayReport(table.view, day).events.filter((event) => !event.retracted && !event.flagged);
      for (const [provision, unit, meal] of [
        ["food", "pounds", "ate"],
        ["water", "pints", "drank"],
      ]) {
        const tracked = (id, when) => (history.partyTrack(id).at(when)?.[provision] ?? null) !== null;
        const mixes = ({ type, party, into }) =>
          type === "parties-merged" && !(tracked(party, day - 1) && tracked(into, day - 1));
        if (events.some((event) => event.type === "supplies-set" || mixes(event))) continue;
        const carried = (when) => history.parties(when).reduce((sum, each) => sum + (each[provision] ?? 0), 0);
        let change = 0;
        for (const event of events.filter(({ party }) => party && tracked(party, day))) {
          const packed = !event.found && [undefined, "poor"].includes(event.quality);
          if (event.type === "stocked") change += thousandths(event[unit] ?? 0);
          if (event.type === meal && packed) change -= thousandths(event[unit]);
        }
        expect(carried(day) - carried(day - 1), `${provision} on day ${day}`).toBe(change);
        shown ||= change !== 0;
      }
    }
    return shown;
  },
  0.2,
);

property("the parts of every why add up to the sheet, for GMs and for players", (seed) => {
  const { play, table } = randomCampaign(seed, STEPS);
  for (const view of [table.view, Viewpoint.ofPlayers(table.history)]) {
    const day = play.int(1, table.history.latestDay());
    for (const sheet of sheets(view, { day })) {
      const shown = {
        ...sheet,
        ...sheet.abilities,
        steps: Object.values(sheet.steps).reduce((sum, each) => sum + each),
      };
      for (const asked of figure.options) {
        const { value, parts } = why(view, sheet.id, { day, figure: asked });
        expect(value).toEqual(shown[asked]);
        if (asked === "conditions")
          expect(parts).toHaveLength(sheet.conditions.filter((name) => name !== "conscious").length);
        else expect(parts.reduce((sum, part) => sum + part.amount, 0)).toBe(shown[asked] ?? 0);
        for (const { label, effects } of view.isGm ? parts : []) {
          if (label !== "normal")
            expect(effects.length, `${sheet.id} ${asked} ${label} on day ${day}`).toBeGreaterThan(0);
        }
      }
    }
  }
});

property(
  "a forecast without dice is what then happens",
  (seed) => {
    const { play, table } = randomCampaign(seed, 30);
    const afield = play.one(table.history.parties().filter(({ members }) => members.length > 0));
    if (!afield || afield.airSeconds !== null || table.history.members(afield).some(isBreathless)) return false;
    const orders = { food: play.one(["none", "half", undefined]), water: play.one(["none", "quarter", undefined]) };
    const running = forecast(table.view, afield.id, forecastQuery.parse({ days: 8, runs: 2, ...orders }));
    let next = running.next();
    while (!next.done) next = running.next();
    const { runs, supplies, characters, fromDay } = next.value;
    if (runs > 1) return false;

    table.do("pass-days", { party: afield.id, days: 8, ...orders });
    const days = supplies.map(({ day }) => day);
    expect(days[0]).toBe(fromDay);
    expect(supplies).toEqual(days.map((day) => ({ day, ...party(table.view, afield.id, { day }).supplies })));
    for (const { character, penalty, collapse, death } of characters) {
      const first = (holds) => days.find((day) => holds(table.sheet(character, day)));
      expect(penalty?.likely).toBe(first((sheet) => sheet.penalty < 0 || sheet.exhaustion > 0));
      expect(collapse?.likely).toBe(first((sheet) => ["dead", "unconscious", "immobile"].includes(sheet.condition)));
      expect(death?.likely).toBe(first((sheet) => sheet.condition === "dead"));
    }
  },
  0.2,
);
