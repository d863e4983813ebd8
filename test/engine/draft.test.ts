// Deciding changes nothing: a history, once made, stays as it is.
import { audit, changes, finish, History, rangeOf, Viewpoint } from "@waybread/projections";
import fc from "fast-check";
import { expect, test } from "vitest";
import { property, same, tableFor } from "./property.ts";
import { moves, play, setting } from "./random-play.ts";
import { everything } from "./snapshots.ts";
import { jepper, Table } from "./table.ts";

/** Makes any write to a history throw. The states in it are core's, and are never written to. */
function freeze(value: unknown) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value) || "condition" in value) return;
  if (value instanceof Map) {
    for (const method of ["set", "delete", "clear"])
      Object.defineProperty(value, method, { value: () => expect.unreachable("A history's map was written to") });
  }
  Object.freeze(value);
  for (const part of value instanceof Map ? value.values() : Object.values(value)) freeze(part);
}

test("the freezing catches a write", () => {
  const { history, entries } = new Table("adnd", jepper);
  freeze(history);
  expect(() => finish(history.journal.append(entries[1]))).toThrow(/map was written to/);
  expect(() => history.journal.entries.push(entries[1])).toThrow(TypeError);
});

property(
  "no command, refusal or look at the past writes to a history, and each past is the history as it was",
  { setting, moves: moves(70, { backdating: 30 }), looks: fc.array(fc.nat(9_999), { minLength: 1, maxLength: 6 }) },
  (input) => {
    const table = tableFor(input.setting);
    const histories = new Map<number, History>();
    for (const each of input.moves) {
      freeze(table.history);
      histories.set(table.entries.length - 1, table.history);
      play(table, each);
    }
    freeze(table.history);
    const replayed = Viewpoint.of(new History(table.entries), table.view.caller);
    for (const nth of input.looks) {
      const position = nth % table.entries.length;
      const then = everything(new History(table.entries.slice(0, position + 1)));
      const past = finish(table.history.asOf(position));
      freeze(past);
      same(everything(past), then);
      if (histories.has(position)) same(everything(histories.get(position)), then);
      // Histories that share nothing are compared in full, and must give the same answer.
      const since = { since: table.entries[position].id };
      expect(finish(changes(table.view, since))).toEqual(finish(changes(replayed, since)));
    }
  },
);

test("a refusal or a preview for a far day leaves the campaign's days as they were", () => {
  const table = new Table("adnd", jepper);
  table.refusal("damage", { character: "jepper", hp: 1, day: 149_200 });
  table.preview("pass-days", { days: 30 });
  expect(rangeOf(table.view, {})).toEqual([1, 1]);
});

test("the audit finds a history that a plain replay disagrees with", () => {
  const table = new Table("adnd", jepper);
  table.do("pass-days", { days: 9 });
  expect(audit(table.history)).toBeUndefined();
  const wrong = new History(table.history);
  const track = wrong.timeline.ownTrack(wrong.journal.subjects.character("jepper"));
  track.set(5, { ...track.at(5), hp: 1 });
  expect(audit(wrong).problem).toContain('On day 5, "jepper" differs');
});
