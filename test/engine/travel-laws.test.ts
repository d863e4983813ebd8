// What must hold of the clock and of the weather, in random campaigns.
import { audit, party } from "@waybread/projections";
import fc from "fast-check";
import { expect } from "vitest";
import { beginning, begun, property, same } from "./property.ts";
import { between } from "./random/choices.ts";
import { weather } from "./random/roll-tables.ts";
import { attempt, moves, play, stepOf } from "./random-play.ts";
import { everyDay } from "./snapshots.ts";
import { faceFor } from "./twin-tables.ts";

const cutUp = (unit, most) => fc.tuple(fc.constant(unit), fc.array(between(1, most), { minLength: 2, maxLength: 6 }));

property(
  "however time is cut up, the result is the same",
  {
    ...beginning,
    moves: moves(25, { often: { expose: 12, light: 4, remind: 3, afflict: 5, "set-journey": 4, "pass-turns": 4 } }),
    spans: fc.array(fc.oneof(cutUp("days", 3), cutUp("hours", 20), cutUp("turns", 30), cutUp("minutes", 200)), {
      minLength: 3,
      maxLength: 3,
    }),
    salt: fc.nat(999),
  },
  ({ moves, spans, salt, ...input }) => {
    const table = begun(input);
    for (const each of moves) play(table, each);
    table.face = (die, sides) => faceFor(salt, die, sides);
    // Nothing but rounds can pass while anyone is short of air, and bad air halts time.
    for (const type of ["unseal", "regain-breath"])
      for (const { id } of table.history.parties()) attempt(table, [type, { party: id }]);

    let shown = false;
    for (const [place, [unit, pieces]] of spans.entries()) {
      const afield = table.history.parties().filter(({ members }) => members.length > 0);
      const pass = (count) =>
        attempt(table, [`pass-${unit}`, { party: afield[place % afield.length]?.id, [unit]: count }]);
      const restore = table.checkpoint();
      if (!pieces.every(pass)) continue;
      const inPieces = everyDay(table.history, { withIds: false });
      restore();
      expect(pass(pieces.reduce((sum, each) => sum + each))).toBeDefined();
      same(everyDay(table.history, { withIds: false }), inPieces, pieces);
      shown = true;
    }
    return shown;
  },
  0.8,
);

const APART = {
  split: 14,
  "form-party": 8,
  "pass-days": 40,
  "set-place": 5,
  "set-journey": 4,
  rewind: 4,
  "undo-day": 3,
};

property(
  "two parties in one terrain never see different weather",
  { ...beginning, weather, moves: moves(30, { often: { ...APART, "define-roll-table": 15, amend: 10, undo: 15 } }) },
  ({ moves, weather, ...input }) => {
    const table = begun(input);
    table.do("set-calendar", { calendar: "gregorian" });
    const define = { type: "define-roll-table", fields: { rollTable: weather } };
    attempt(table, stepOf(define, table.history));
    const [first] = table.history.characters();
    attempt(table, ["split", { party: first?.party ?? undefined, name: "Scouts", characters: [first?.id] }]);
    const passAll = () =>
      table.history
        .parties()
        .map(({ id }) => attempt(table, ["pass-days", { party: id, days: 3, food: "found", water: "found" }]));
    passAll();
    for (const each of moves) play(table, each);
    passAll();

    const { history, view } = table;
    expect(audit(history)?.problem).toBeUndefined();
    let shown = false;
    for (let day = 2; day <= history.latestDay(); day++) {
      const seen = new Map();
      for (const { id } of history.parties(day).filter((each) => history.partyClock(each) >= day)) {
        // Where it was at dawn, which is known only for a party that was there to see it.
        const atDawn = history.partyTrack(id).at(day - 1);
        if (!atDawn || history.members(atDawn, day - 1).every(({ condition }) => condition.dead)) continue;
        const where = party(view, id, { day: day - 1 }).terrain;
        const results = party(view, id, { day }).results.filter((result) => result.weather);
        if (results.length === 0) continue;
        const said = results.map(({ text }) => text);
        shown ||= seen.has(where);
        expect(said, `${id} on day ${day}`).toEqual(seen.get(where) ?? said);
        seen.set(where, said);
      }
    }
    return shown;
  },
  0.3,
);
