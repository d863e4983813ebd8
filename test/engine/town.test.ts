import { dayReport, finish, History, OWNER, roster, Viewpoint, why } from "@waybread/projections";
import { contextAfter } from "@waybread/service/ledger/command-context.ts";
import { handleGuarded } from "@waybread/service/ledger/guards.ts";
import { describe, expect, test } from "vitest";
import { randomCampaign } from "./random-play.ts";
import { hero, Table } from "./table.ts";

const ada = { character: "ada" };
const player = { id: "sam", name: "Sam", role: "player", characters: ["ada"] } as const;
const fever = (stage) => ({
  id: "fever",
  name: "Fever",
  kind: "disease",
  stages: [{ name: "ill", every: "1 day", ...stage }],
});
const chancy = fever({ save: { of: "con", dc: 30 }, fail: { damage: "1d4" } });
const row = (table, query = {}, view = table.view) => roster(view, query).find(({ id }) => id === "ada");

/** Ada came home on day 1, after these commands, and Bo has gone on to day 10. */
function leftInTown(rules, ...commands) {
  const table = new Table(rules, hero("ada"), hero("bo"));
  for (const [type, fields] of commands) table.do(type, { ...ada, ...fields });
  table.do("leave", ada);
  table.do("pass-days", { days: 9 });
  return table;
}

describe("the roster", () => {
  test("shows on each day what setting out later would have made of it", () => {
    const table = leftInTown("5e", ["adjust", { exhaustion: 3 }], ["damage", { hp: 20 }]);
    const states = () => [1, 2, 3, 10, 50, undefined].map((day) => row(table, { day }).state);
    const foreseen = states();
    expect(foreseen).toEqual(["Exhaustion 2", "Exhaustion 1", "Well", "Well", "Well", "Well"]);
    expect([row(table), table.sheet("ada").exhaustion]).toMatchObject([{ freeFrom: 1, stateDay: 10 }, 3]);
    table.do("join", ada);
    expect(states()).toEqual(foreseen);
  });

  test("shows how they came home, and what is running, if the days since need dice", () => {
    const table = leftInTown("5e", ["damage", { hp: 5 }], ["expose", { hazard: chancy }]);
    expect(row(table)).toMatchObject({ stateDay: 1, freeFrom: 1 });
    expect(row(table).state).toMatch(/^\d+ of 60 hp on day 1, and the days since need dice\. Running: Fever/);
  });

  test("tells a player nothing of a secret that needs dice", () => {
    const table = leftInTown("5e", ["expose", { hazard: chancy, secret: true }]);
    expect(row(table).stateDay).toBe(1);
    expect(row(table, {}, Viewpoint.of(table.history, player))).toMatchObject({ state: "Well", stateDay: 10 });
  });

  test("in random campaigns, foresees just what a later entry then finds, and no dice are rolled for it", () => {
    let changed = 0;
    for (let seed = 0; seed < 12; seed++) {
      const { table } = randomCampaign(seed, 40, undefined, { often: { leave: 8, damage: 6, adjust: 4, join: 0 } });
      for (const { id, day, state, stateDay } of roster(table.view).filter((each) => each.stateDay > each.day)) {
        const before = table.sheet(id);
        const { events } = table.do("note", { character: id, text: "Seen in town", day: stateDay });
        const now = roster(table.view).find((each) => each.id === id);
        expect([now.day, now.state, events.length], `seed ${seed}, ${id} from day ${day}`).toEqual([
          stateDay,
          state,
          1,
        ]);
        if (table.sheet(id).hp !== before.hp) changed++;
      }
    }
    expect(changed).toBeGreaterThan(0);
  });

  test("does not offer someone who will have died", () => {
    const table = leftInTown("adnd", ["expose", { hazard: fever({ each: { damage: 30 } }) }]);
    expect(row(table)).toMatchObject({ state: "Dead", freeFrom: null });
  });
});

describe("an entry for a later day", () => {
  test("passes the days between, frees them from then, and takes both with it when undone", () => {
    const table = leftInTown("5e", ["adjust", { exhaustion: 2 }]);
    const [wound] = table.do("damage", { ...ada, hp: 4, day: 8 }).events;
    expect([table.sheet("ada"), row(table)]).toMatchObject([{ hp: 56, exhaustion: 0, day: 8 }, { freeFrom: 8 }]);
    expect(new History(table.entries).characterTrack("ada").present).toEqual(
      table.history.characterTrack("ada").present,
    );
    const [moved] = table.do("amend", { event: wound.id, with: { day: 5 } }).events;
    expect(table.sheet("ada")).toMatchObject({ hp: 56, day: 5 });
    table.do("undo", { event: moved.id });
    expect(table.sheet("ada")).toMatchObject({ hp: 60, exhaustion: 2, day: 1 });
  });

  test("leaves what followed it on that day when it is undone", () => {
    const table = leftInTown("5e");
    const { entry } = table.do("note", { ...ada, text: "Buys a mule", day: 8 });
    table.do("damage", { ...ada, hp: 4 });
    table.do("undo", { entry });
    expect(table.sheet("ada")).toMatchObject({ hp: 56, day: 8 });
  });

  test("goes no further than any party has, and nobody sets out before it", () => {
    const table = leftInTown("5e");
    expect(table.refusal("damage", { ...ada, hp: 4, day: 11 }).message).toBe("No party has reached day 11 yet.");
    table.do("set-orders", { ...ada, food: "half", day: 10 });
    const form = { name: "Late", characters: ["ada"] };
    expect(table.refusal("form-party", { ...form, startDay: 9 }).message).toContain("cannot go back to day 9");
    expect(table.refusal("form-party", { ...form, day: 9 }).remedy.stranded).toHaveLength(1);
    table.do("rewind", { day: 4 });
    expect(table.do("form-party", form).events[0].day).toBe(10);
  });

  test("asks the table for the dice of the days between", () => {
    const table = leftInTown({ preset: "5e", tableDice: true }, ["expose", { hazard: chancy }]);
    const note = { ...ada, text: "Sees a healer", day: 2 };
    expect(table.refusal("note", note).remedy.dice).toMatchObject([{ character: "ada", sides: 20, day: 1 }]);
    expect(table.do("note", { ...note, dice: { ada: [3, 2] } }).events).toHaveLength(3);
  });

  test("is secret if all that it mends by then is", () => {
    const table = leftInTown(
      "3e",
      ["edit-character", { level: 5 }],
      ["expose", { hazard: fever({ each: { levels: 1 } }), secret: true }],
    );
    expect(table.do("restore-levels", { ...ada, levels: 1, day: 2 }).events[0].secret).toBe(true);
  });
});

describe("a secret on a later day in town", () => {
  const secrets = [
    ["note", { text: "Followed home" }],
    ["damage", { hp: 3 }],
  ];
  test.each(secrets)("(%s) moves their clock for GMs alone, until it is revealed", (type, fields) => {
    const table = leftInTown("adnd");
    table.do("note", { text: "The king is dead", day: 5 });
    table.do("note", { ...ada, text: "Shopping", day: 3 });
    const seen = () => {
      const view = Viewpoint.of(table.history, player);
      const { freeFrom, day, stateDay } = row(table, {}, view);
      const notes = dayReport(view, 5).events.filter(({ type }) => type === "noted").length;
      return { freeFrom, day, stateDay, notes, why: why(view, "ada", { figure: "con" }).day };
    };
    const before = seen();
    const { entry } = table.do(type, { ...ada, ...fields, day: 8, secret: true });
    expect([before, seen()]).toEqual(Array(2).fill({ freeFrom: 3, day: 3, stateDay: 10, notes: 0, why: 3 }));
    expect(row(table).freeFrom).toBe(8);

    const guard = (caller) => () =>
      finish(handleGuarded(table.history, { type: "drink", ...ada }, contextAfter("seed", "", caller), { seen: "3:" }));
    expect(guard(player)).not.toThrow();
    expect(guard(OWNER)).toThrow("is now on day 8");
    expect(table.do("drink", ada, player).events[0].day).toBe(3);
    table.do("undo", {}, player);
    table.do("reveal", { entry });
    expect(seen()).toMatchObject({ freeFrom: 8, notes: 1 });
  });
});
