import { campaign, party } from "@waybread/projections";
import { expect, test } from "vitest";
import { Solo } from "../../../../../test/engine/solo.ts";
import { hero, Table } from "../../../../../test/engine/table.ts";

const now = (table: Table, id = "party") => party(table.view, id);

function hungry(game, abilities = {}) {
  const table = new Table(game, hero("ada", abilities));
  table.do("set-supplies", { pounds: 0, pints: 0 });
  return table;
}

test.each([
  ["5e", { wis: 14 }, { terrain: "forest" }, [8, 4, 1], 6, 24],
  ["5e", { wis: 14 }, { terrain: "desert" }, [17], 0, 0],
  ["5e", { wis: 6 }, { bonus: 5 }, [10, 1, 2], 1, 8],
  ["3e", {}, {}, [15], 3, 24],
  ["bx", {}, {}, [1, 4], 4, 0],
  ["adnd", {}, {}, [2], 0, 0],
])("in %s, with %j, %j and the dice %j find %d lb and %d pints", (game, abilities, fields, dice, pounds, pints) => {
  const table = hungry(game, abilities);
  const { events } = table.do("forage", { character: "ada", ...fields, dice: { ada: dice } });
  expect(now(table).supplies).toEqual({ pounds, pints });
  expect(events.filter(({ type }) => type === "rolled").map(({ face }) => face)).toEqual(dice);
});

test("a standing order finds food before meals, but not on a day on which they have foraged", () => {
  const table = hungry("3e");
  table.do("set-orders", { character: "ada", forage: true });
  table.do("pass-days", { days: 1, dice: { ada: [12] } });
  expect(now(table).supplies).toEqual({ pounds: 1, pints: 8 });
  table.do("forage", { character: "ada", dice: { ada: [1] } });
  expect(table.do("pass-days", { days: 1 }).events.filter(({ type }) => type === "rolled")).toEqual([]);
  expect(table.sheet("ada").reminders).toContain("Forages every day");
  table.do("set-orders", { character: "ada", forage: false });
  expect(table.sheet("ada").reminders).not.toContain("Forages every day");
});

test("a game with no Survival checks offers it too", () => {
  expect(campaign(hungry("bx").view).commands).toContain("forage");
});

test("with nothing counted it is refused", () => {
  expect(new Table("5e", hero("ada")).refusal("forage", { character: "ada" }).message).toMatch(
    /counts no food or water/,
  );
});

test("nobody forages in a sealed room, even on a standing order", () => {
  const ada = new Solo("5e");
  ada.do("set-supplies", { pounds: 5, pints: 40 });
  ada.act("set-foraging");
  ada.do("seal", { cubicFeet: 5000 });
  expect(ada.refused("forage")).toMatch(/sealed in/);
  ada.days(1);
  expect(ada.rolled).toEqual([]);
  ada.do("unseal", {});
  ada.days(1);
  expect(ada.rolled).toEqual([20, 6, 6]);
});

test.each([
  [3, "5e", "adjust", { exhaustion: 1 }, [18, 3]],
  [3, "5e", "afflict", { condition: "poisoned" }, [18, 3]],
  [3, "5e-2024", "afflict", { condition: "poisoned" }, [18, 3]],
  [3, "5e-2024", "adjust", { exhaustion: 1 }, [18, 1, 1]],
  [3, "3e", "afflict", { condition: "poisoned" }, [18]],
  [2, "5e", "adjust", { exhaustion: 1 }, [18, 1, 1]],
])("in revision %i of %s, after %s %j, it takes the dice %j", (revision, game, type, fields, dice) => {
  const ada = revision < 3 ? Solo.inRevision(revision, game) : new Solo(game);
  ada.do("set-supplies", { pounds: 0 });
  ada.act(type, fields);
  ada.act("forage", {}, ...dice);
  expect([ada.rolled.length, now(ada).supplies.pounds === 0]).toEqual([dice.length, dice.length === 2]);
});
