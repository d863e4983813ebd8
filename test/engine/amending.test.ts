// An amendment is checked as its command would be.
import { party } from "@waybread/projections";
import { describe, expect, test } from "vitest";
import { hero, Table } from "./table.ts";

function campaign() {
  const table = new Table("3e", hero("ada"), hero("bo", {}, { name: "Bo Brandt" }), hero("cy", {}, { party: null }));
  table.do("pass-days", { days: 2 });
  return table;
}

const split = ["split", { id: "north", name: "North", characters: ["ada"] }];

describe.each([
  [split, { characters: ["cy"] }],
  [split, { characters: ["nobody"] }],
  [split, { characters: [] }],
  [split, { characters: ["ada", "ada"] }],
  [["add-character", { name: "Di", maxHp: 5, party: null }], { day: 900 }],
  [["set-orders", { food: "half" }], { food: "party" }],
  [["set-orders", { character: "ada", food: "half" }], { weather: "hot" }],
  [["note", { text: "Rain" }], { text: "  " }],
  [["pass-hours", { hours: 3 }], { hours: 0 }],
  [["damage", { character: "ada", hp: 3 }], { character: "nobody" }],
  [["damage-ability", { character: "ada", ability: "str", points: 3 }], { to: 4 }],
])("%j amended with %j", ([type, fields], changes) => {
  test("is refused as that command is", () => {
    const table = campaign();
    const direct = table.refusal(type, { ...fields, ...changes });
    const [{ id }] = table.do(type, fields).events;
    const amended = table.refusal("amend", { event: id, with: changes });
    expect([amended.kind, amended.message]).toEqual([direct.kind, direct.message]);
  });
});

test("an amendment takes names as its command does", () => {
  const table = campaign();
  const [{ id }] = table.do(...split).events;
  table.do("pass-days", { party: "north", days: 1 });
  table.do("amend", { event: id, with: { characters: ["Bo Brandt"], name: "The Scouts" } });
  expect(table.history.partyWithId("north")).toMatchObject({ name: "The Scouts", members: ["bo"] });
});

test("a character's note, amended to name a party, is the party's", () => {
  const table = campaign();
  const [{ id }] = table.do("note", { character: "ada", text: "Rain" }).events;
  expect(table.do("amend", { event: id, with: { party: "party" } }).sentence).toBe("Amended: The Party: Rain");
});

test("an amendment cannot bring fields that only a command has", () => {
  const table = campaign();
  const [{ id }] = table.do("damage", { character: "ada", hp: 3 }).events;
  expect(table.refusal("amend", { event: id, with: { characters: ["bo"] } }).kind).toBe("malformed");
});

test("a day's pace can be amended, as its other orders can", () => {
  const [amended, meant] = [campaign(), campaign()];
  for (const table of [amended, meant]) table.do("set-journey", { to: "Tower", legs: "100 miles road" });
  const [{ id }] = amended.do("pass-days", { days: 1, pace: "fast" }).events;
  amended.do("amend", { event: id, with: { pace: "slow" } });
  meant.do("pass-days", { days: 1, pace: "slow" });
  expect(party(amended.view, "party", {}).journey).toEqual(party(meant.view, "party", {}).journey);
});

test("a correction says where it leaves a party on its journey", () => {
  const table = campaign();
  const [{ id }] = table.do("set-journey", { to: "Tower", legs: "20 miles road" }).events;
  table.do("pass-days", { days: 1 });
  const { parties } = table.do("amend", { event: id, with: { legs: "30 miles road" } });
  expect(parties.map(({ sentence }) => sentence)).toEqual(["The Party: 6 miles from Tower instead of at Tower"]);
});
