import { characterChartOf, finish, folded, search, searchQuery, Viewpoint } from "@waybread/projections";
import { expect, test } from "vitest";
import { randomCampaign } from "./random-play.ts";
import { hero, Table } from "./table.ts";

const found = (view, query) => finish(search(view, searchQuery.parse({ limit: 1000, ...query }))).events;
const turns = (view, query = {}) =>
  found(view, { turningPoints: true, ...query }).flatMap((line) =>
    line.turningPoint ? `${line.day} ${line.sentence}` : [],
  );

function drought() {
  const table = new Table("adnd", hero("ada", { con: 9 }), hero("bo", { con: 18 }));
  table.do("set-orders", { character: "ada", water: "none" });
  table.do("pass-days", { days: 12 });
  return table;
}

test("a search and a character's story tell who collapsed and died, when and why", () => {
  const { view } = drought();
  expect(turns(view)).toEqual([
    expect.stringMatching(/ada dies: No water/),
    expect.stringMatching(/ada collapses: No water/),
  ]);
  expect(turns(view, { text: "no water" })).toEqual(turns(view));
  expect(turns(view, { character: "bo" })).toEqual([]);
  expect(found(view, { type: "died" })).toMatchObject([{ character: "ada" }]);
  expect(found(view, { text: "dies" })).toEqual([]);
  expect(
    characterChartOf(view, "ada")
      .marks.map(({ type }) => type)
      .slice(-2),
  ).toEqual(["collapsed", "died"]);
});

test.each([
  ["adnd", "who starved, and when?"],
  ["5e", "ada starved"],
  [{ preset: "5e", sustenance: "hunger-die" }, "death from starvation"],
])("under %j, %j finds who starved", (rules, text) => {
  const table = new Table(rules, hero("ada"), hero("bo"));
  table.do("set-orders", { character: "ada", food: "none" });
  table.do("kill", { character: "bo" });
  table.do("pass-days", { days: 20 });
  expect(turns(table.view, { text })[0]).toMatch(/^\d+ ada dies/);
  expect(turns(table.view, { text }).join()).not.toContain("bo dies");
});

test("each collapse is found, though it is over by the day's end, until it is undone", () => {
  const table = new Table("5e", hero("ada"));
  turns(table.view, { text: "collapses" });
  const fall = () => table.do("afflict", { character: "ada", condition: "unconscious", rounds: 1 });
  const { entry } = fall();
  table.do("pass-rounds", { rounds: 2 });
  fall();
  table.do("pass-days", { days: 2 });
  const types = () =>
    found(table.view, { turningPoints: true }).flatMap((line) => (line.turningPoint ? line.type : []));
  expect(types()).toEqual(["recovered", "collapsed", "recovered", "collapsed"]);
  expect(turns(table.view, { text: "collapses" })).toHaveLength(2);
  const story = characterChartOf(table.view, "ada").marks.map(({ type }) => type);
  expect(story.join()).toBe("character-added,afflicted,collapsed,recovered,afflicted,collapsed,recovered");
  table.do("undo", { entry });
  expect(types()).toEqual(["recovered", "collapsed"]);
});

test("they follow corrections and new names that come after the first search", () => {
  const table = drought();
  const [{ day }] = found(table.view, { type: "died" });
  table.do("drink", { character: "ada", day: 2 });
  table.do("edit-character", { character: "ada", name: "Zelda" });
  const [death] = found(table.view, { text: "zelda dies", turningPoints: true });
  expect(death.day).toBeGreaterThan(day);
});

test("players find a death that a secret caused, but not by its cause", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("poison", { character: "ada", lethality: 20, doses: 5, secret: true });
  table.do("pass-days", { days: 1 });
  const players = Viewpoint.ofPlayers(table.history);
  expect(turns(table.view, { text: "poison" })).toHaveLength(1);
  expect(turns(players, { text: "poison" })).toEqual([]);
  expect(turns(players, { text: "unexplained" })).toEqual(["1 ada dies: Unexplained"]);
});

test("pages of one line add up to the whole, turning points included", () => {
  const { view } = drought();
  const lines = [];
  for (let cursor: string | null | undefined; cursor !== null; ) {
    const page = finish(search(view, searchQuery.parse({ turningPoints: true, limit: 1, cursor })));
    lines.push(...page.events);
    cursor = page.next;
  }
  expect(lines).toEqual(found(view, { turningPoints: true }));
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])("the index loses nothing that reading every day finds (seed %i)", (seed) => {
  let steps = 0;
  randomCampaign(seed, 60, ({ view }) => {
    if (++steps % 10 > 0) return;
    const all = found(view, { turningPoints: true });
    const ids = (lines) => lines.map(({ id }) => id);
    for (const { id, sentence, type, character } of all) {
      const text = sentence.slice(1, 30);
      const having = all.filter((line) => folded(line.sentence).includes(folded(text)));
      expect(ids(found(view, { text, turningPoints: true })), text).toEqual(expect.arrayContaining(ids(having)));
      const isThere = view.history.characters().some((each) => each.id === character);
      expect(ids(found(view, { type, character: isThere ? character : undefined }))).toContain(id);
    }
  });
});
