// Nothing is made or lost by a split, a merge or a correction.
import { party, whySupply } from "@waybread/projections";
import fc from "fast-check";
import { expect } from "vitest";
import { property, tableFor } from "./property.ts";
import { attempt, move, moves, play, setting } from "./random-play.ts";

const SUPPLIES = ["food", "water", "torch", "oil", "firewood"];
const often = {
  stock: 12,
  light: 8,
  douse: 4,
  use: 4,
  pack: 3,
  forage: 3,
  "pass-turns": 8,
  "pass-days": 5,
  split: 8,
  merge: 8,
  remind: 3,
};
const expedition = { setting, moves: moves(40, { often }) };

function packed({ setting, moves }) {
  const table = tableFor(setting);
  table.do("define-item", { name: "Firewood", daily: { people: 1 } });
  table.do("set-supplies", { pounds: 31, pints: 101, capacityPints: 133, items: { torch: 7, oil: 2, firewood: 11 } });
  table.do("stock", { pounds: 5, keepsDays: 4 });
  for (const each of moves) play(table, each);
  return table;
}

/** All that the parties have between them, in whole thousandths. */
function inAllPacks(table) {
  const sums = {};
  const add = (what, amount) => {
    if (amount) sums[what] = (sums[what] ?? 0) + Math.round(amount * 1_000);
  };
  for (const { id } of table.history.parties()) {
    const { supplies, items, perishable, lights, doused, reminders, capacityPints } = party(table.view, id);
    for (const [what, amount] of Object.entries({ ...supplies, ...items })) add(what, amount);
    for (const { pounds, lastDay } of perishable) add(`food until day ${lastDay}`, pounds);
    for (const { item, minutesLeft } of [...lights, ...doused]) add(`minutes of ${item}`, minutesLeft);
    add("reminders", reminders.length);
    expect(perishable.reduce((sum, { pounds }) => sum + pounds, 0)).toBeLessThanOrEqual(supplies.pounds + 1e-9);
    expect(supplies.pints ?? 0).toBeLessThanOrEqual(capacityPints ?? Number.POSITIVE_INFINITY);
  }
  return sums;
}

property(
  "a split and a merge leave every pound, pint, item and minute of light",
  { ...expedition, going: fc.nat(9) },
  (input) => {
    const table = packed(input);
    const whole = table.history.parties().find(({ members, revision }) => members.length > 1 && revision > 1);
    const before = inAllPacks(table);
    const characters = [whole?.members[input.going % whole.members.length]];
    if (!whole || !attempt(table, ["split", { party: whole.id, id: "scouts", name: "Scouts", characters }]))
      return false;
    expect(inAllPacks(table)).toEqual(before);
    table.do("merge", { party: "scouts", into: whole.id });
    expect(inAllPacks(table)).toEqual(before);
  },
  0.4,
);

property(
  "whatever a command took from the packs, or added, its undo gives back",
  { ...expedition, mistake: move({ often, backdating: 50, barred: ["undo", "redo"] }) },
  (input) => {
    const table = packed(input);
    const before = inAllPacks(table);
    const entry = play(table, input.mistake)?.outcome.entry;
    if (!entry || !attempt(table, ["undo", { entry, cascade: true }])) return false;
    expect(inAllPacks(table)).toEqual(before);
  },
  0.4,
);

property("the steps of why a supply is what it is lead to it, after any corrections", expedition, (input) => {
  const table = packed(input);
  for (const { id } of table.history.parties()) {
    const { supplies, items, itemKinds } = party(table.view, id);
    const held = { food: supplies.pounds, water: supplies.pints, ...items };
    for (const supply of SUPPLIES.filter((each) => each !== "firewood" || itemKinds.length > 3)) {
      const { value, steps } = whySupply(table.view, id, { supply });
      expect(value).toBe(held[supply] ?? null);
      if (steps.length > 0) expect(steps.at(-1).left).toBe(value);
    }
  }
});
