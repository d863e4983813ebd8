import {
  changes,
  dayReport,
  finish,
  log,
  logQuery,
  parties,
  recap,
  search,
  searchQuery,
  sheet,
  Viewpoint,
  whySupply,
} from "@waybread/projections";
import { expect, test } from "vitest";
import { hero, Table } from "./table.ts";

const ada = { character: "ada" };
const PLAYER = { id: "sam", name: "Sam", role: "player", characters: ["ada"] } as const;
const journalOf = (view) =>
  JSON.stringify([finish(search(view, searchQuery.parse({}))), log(view, logQuery.parse({}))]);
const players = (table: Table) => Viewpoint.ofPlayers(table.history);

test("the reason for a flag does not name a secret", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("eat", ada);
  table.do("afflict", { ...ada, condition: "petrified", secret: true, before: table.entries.at(-1).events[0].id });
  const flagOf = (view) => dayReport(view, 1).events.find(({ type }) => type === "ate").flagged;
  expect([flagOf(table.view), flagOf(players(table))]).toEqual(["ada is stone.", "It could not happen then."]);
});

test("the reason for undoing, or redoing, an entry that is partly secret is hidden", () => {
  const table = new Table("adnd", hero("ada"));
  const commands = [
    { type: "damage", ...ada, hp: 1 },
    { type: "poison", ...ada, lethality: 1, secret: true },
  ];
  table.do("batch", { commands });
  table.do("undo", { note: "The wine was sound" });
  table.do("redo", { note: "The wine was not" });
  const read = (view) => JSON.stringify([dayReport(view, 1), log(view, logQuery.parse({}))]);
  expect(read(table.view)).toContain("wine");
  expect(read(players(table))).not.toContain("wine");
  expect(finish(search(players(table), searchQuery.parse({ text: "wine" }))).events).toEqual([]);
});

test("secret negative levels and steps, and their cure, leave the open ones on the sheet", () => {
  const table = new Table({ preset: "3e", abilityDamage: "steps" }, hero("ada", {}, { level: 5 }));
  const seen = () => sheet(players(table), "ada");
  for (const secret of [undefined, true]) {
    table.do("drain-levels", { ...ada, levels: secret ? 1 : 2, secret });
    table.do("damage-ability", { ...ada, ability: "str", steps: 1, secret });
  }
  expect(seen()).toMatchObject({ level: 3, negativeLevels: 2, steps: { str: 1 }, penalty: -7 });
  table.do("restore-levels", { ...ada, levels: 1 });
  table.do("restore-ability", { ...ada, ability: "str", steps: 1 });
  expect(seen()).toMatchObject({ level: 3, negativeLevels: 2, steps: { str: 1 }, penalty: -4 });
});

test("a secret's die is not attached to an earlier effect", () => {
  const table = new Table("3e", hero("ada"));
  table.do("damage", { ...ada, hp: 3 });
  const before = dayReport(players(table), 1);
  table.do("poison", { ...ada, lethality: 2, secret: true });
  expect(dayReport(players(table), 1)).toEqual(before);
});

test("revealing an amended secret shows only how it now reads", () => {
  const table = new Table("3e", hero("ada"));
  const { entry, events } = table.do("note", { ...ada, text: "The duke is the killer", secret: true });
  table.do("amend", { event: events[0].id, with: { text: "The duke seems nervous" } });
  table.do("reveal", { entry });
  const read = () => JSON.stringify([dayReport(players(table), 1), log(players(table), logQuery.parse({}))]);
  expect(read()).toContain("Revealed: ada: The duke seems nervous");
  expect(read()).not.toContain("killer");
  table.do("undo", { event: events[0].id });
  expect(read()).not.toContain("killer");
});

test("revealing one of two poisoned together shows only that one, and the preview is what players get", () => {
  const table = new Table("adnd", hero("ada"), hero("bo"));
  const { events } = table.do("poison", { characters: ["ada", "bo"], lethality: 2, secret: true, note: "the wine" });
  table.do("pass-days", { days: 1 });
  const { shownToPlayers } = table.do("reveal", { event: events[0].id });
  expect(shownToPlayers.events).toMatchObject([{ sentence: "ada is poisoned (lethality 2)", note: "the wine" }]);
  const explained = dayReport(players(table), 1).changes.filter(({ rule }) => rule === "poison");
  expect(new Set(explained.map(({ character }) => character))).toEqual(new Set(["ada"]));
  expect(shownToPlayers.effects.map(({ sentence }) => sentence)).toEqual(
    expect.arrayContaining(explained.map(({ sentence }) => sentence)),
  );
  expect(journalOf(players(table))).not.toContain("bo is poisoned");
});

test("what cannot be revealed or hidden is refused with the reason", () => {
  const table = new Table("adnd", hero("ada"));
  const [meal, secret] = [table.do("eat", ada), table.do("damage", { ...ada, hp: 1, secret: true })];
  expect(table.refusal("hide", { entry: meal.entry }).message).toContain("Undo it instead");
  expect(table.refusal("hide", { entry: secret.entry }).message).toBe("That is secret already.");
  expect(table.refusal("reveal", { event: meal.events[0].id }).message).toBe("That event is no secret.");
  expect(table.refusal("reveal", {}).message).toBe("Give either an entry or an event.");
});

test("a secret that is moved to another day stays revealed, until the reveal is undone", () => {
  const table = new Table("adnd", hero("ada"));
  const { events } = table.do("damage", { ...ada, hp: 7, secret: true });
  table.do("pass-days", { days: 1 });
  const { entry } = table.do("reveal", { event: events[0].id });
  table.do("amend", { event: events[0].id, with: { day: 2 } });
  expect(dayReport(players(table), 2).events.map(({ sentence }) => sentence)).toContain("ada takes 7 damage");
  table.do("undo", { entry });
  expect(journalOf(players(table))).not.toContain("7 damage");
});

test("hiding an event that was moved hides where it was, too", () => {
  const table = new Table("adnd", hero("ada"));
  const { events } = table.do("damage", { ...ada, hp: 7 });
  table.do("pass-days", { days: 1 });
  table.do("hide", { entry: table.do("amend", { event: events[0].id, with: { day: 2 } }).entry });
  expect(journalOf(players(table))).not.toContain("7 damage");
});

test("a world note reaches nobody by being withdrawn, nor through the ledger from before a rewind", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("note", { text: "The comet falls", day: 9 });
  table.do("undo", { note: "No comet" });
  table.do("note", { text: "The comet is seen", day: 3 });
  for (let day = 1; day < 10; day++) table.do("pass-days", { days: 1 });
  expect(journalOf(players(table))).toContain("The comet is seen");
  table.do("rewind", { day: 2 });
  for (let position = 0; position < table.entries.length; position++)
    expect(journalOf(finish(players(table).asOf(position)))).not.toContain("comet");
});

test("a player can still ask what changed since a note that is now hidden", () => {
  const table = new Table("adnd", hero("ada"));
  const { entry } = table.do("note", { ...ada, text: "Cy is the traitor" });
  table.do("hide", { entry });
  table.do("damage", { ...ada, hp: 1 });
  expect(finish(changes(players(table), { since: entry })).entries).toMatchObject([{ command: "damage" }]);
});

test("a secret's effects are placed where they happened", () => {
  const table = new Table("adnd", hero("ada"));
  const { events } = table.do("damage", { ...ada, hp: 1 });
  table.do("damage", { ...ada, hp: 7, secret: true });
  table.do("pass-days", { days: 1 });
  expect(dayReport(players(table), 1).changes[1]).toMatchObject({ rule: "unexplained", follows: events[0].id });
});

test("a player cannot undo what a GM has amended or hidden, until the GM takes that back", () => {
  for (const [type, fields, correction, more] of [
    ["drink", { pints: 2 }, "amend", { with: { pints: 1 } }],
    ["note", { text: "Sore feet" }, "hide", {}],
  ] as const) {
    const table = new Table("adnd", hero("ada"));
    const { events } = table.do(type, { ...ada, ...fields }, PLAYER);
    table.do(correction, { event: events[0].id, ...more });
    expect(table.refusal("undo", {}, PLAYER).message).toBe("A GM has changed that entry. Ask them to undo it.");
    table.do("undo");
    expect(table.do("undo", {}, PLAYER).sentence).toMatch(/^Undone/);
  }
});

test.each([
  ["entered in secret", (table, fields) => table.do("damage-ability", { ...fields, secret: true })],
  ["hidden afterwards", (table, fields) => table.do("hide", { entry: table.do("damage-ability", fields).entry })],
])("a step %s is not shown, and once healed hides no later one", (_, inSecret) => {
  const table = new Table({ preset: "3e", abilityDamage: "steps" }, hero("ada"));
  const seen = () => sheet(Viewpoint.ofPlayers(table.history), "ada");
  table.do("damage-ability", { character: "ada", ability: "dex", steps: 1, permanent: true });
  inSecret(table, { character: "ada", ability: "str", steps: 1 });
  expect(seen()).toMatchObject({ steps: { str: 0, dex: 1 }, penalty: -4 });
  table.do("pass-days", { days: 1 });
  table.do("damage-ability", { character: "ada", ability: "str", steps: 2 });
  expect(seen()).toMatchObject({ steps: { str: 2, dex: 1 }, penalty: -6 });
});

test.each([
  ["poison", { lethality: 1 }, "treat-poison", { treatment: "neutralize" }],
  ["poison", { lethality: 1 }, "treat-poison", { treatment: "slow", rounds: 5 }],
  ["afflict", { condition: "blinded" }, "cure", { condition: "blinded" }],
  ["drain-levels", { levels: 1 }, "restore-levels", { levels: 1 }],
  ["expose", { hazard: "arsenic" }, "end-hazard", { hazard: "arsenic" }],
])("hiding a %s %j hides its remedy too, and no other", (harm, harmFields, remedy, remedyFields) => {
  const table = new Table("3e", hero("ada", {}, { level: 3 }));
  const enter = (type, fields) => table.do(type, { character: "ada", ...fields });
  const [{ entry }, first] = [enter(harm, harmFields), enter(remedy, remedyFields)];
  table.do("pass-days", { days: 2 });
  const [, second] = [enter(harm, harmFields), enter(remedy, remedyFields)];
  const shown = () =>
    [first, second].map(({ events }) =>
      Viewpoint.ofPlayers(table.history).shows(table.history.journal.find(events[0].id)),
    );
  table.do("hide", { entry });
  expect(shown()).toEqual([false, true]);
  table.do("undo");
  expect(shown()).toEqual([true, true]);
});

test("a reminder that was undone or amended away is gone for players, as a note is, also in the past", () => {
  const table = new Table("adnd", hero("ada"));
  const undone = table.do("remind", { text: "The duke poisons the well", in: "2 days" });
  const amended = table.do("remind", { text: "The duke's assassin strikes", in: "3 days" });
  table.do("undo", { entry: undone.entry });
  table.do("amend", { event: amended.events[0].id, with: { text: "The ferry leaves" } });
  for (const view of [players(table), finish(players(table).asOf(table.entries.length - 3))])
    expect(journalOf(view) + JSON.stringify(parties(view))).not.toContain("duke");
  expect(journalOf(players(table))).toContain("The ferry leaves");
});

test("a remark that was taken back is not in an earlier recap, where its wound is added to others", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("start-session");
  const { entry } = table.do("damage", { ...ada, hp: 6, note: "The duke's dart" });
  table.do("damage", { ...ada, hp: 1 });
  table.do("undo", { entry });
  const then = finish(players(table).asOf(table.entries.length - 2));
  expect(finish(recap(then, "latest")).days[0].lines).toEqual([{ text: "ada takes 7 damage", isNote: false }]);
});

test("a cure stays secret when the hiding that took it along is undone, and a later one stands", () => {
  const table = new Table("adnd", hero("ada"));
  const stages = [{ name: "pale", every: "night", each: { damage: 1 } }];
  const hazard = { id: "vampirism", name: "Vampirism", kind: "disease", stages };
  const event = table.do("expose", { character: "ada", hazard }).events[0].id;
  table.do("end-hazard", { character: "ada", hazard: "vampirism" });
  const { entry } = table.do("hide", { event });
  table.do("reveal", { event });
  table.do("hide", { event });
  table.do("undo", { entry });
  expect(journalOf(players(table))).not.toMatch(/vampirism/i);
});

test.each([
  [{ day: 1 }, "event"],
  [{ day: 1 }, "entry"],
  [{ character: "bo" }, "event"],
  [{ character: "bo" }, "entry"],
])("hiding an exposure that was amended with %j, by its first %s, hides its cure", (change, by) => {
  const table = new Table("adnd", hero("ada"), hero("bo"));
  table.do("pass-days", { days: 1 });
  const stages = [{ name: "pale", every: "night", each: { damage: 1 } }];
  const hazard = { id: "vampirism", name: "Vampirism", kind: "disease", stages };
  const { entry, events } = table.do("expose", { character: "ada", hazard });
  table.do("amend", { event: events[0].id, with: change });
  table.do("end-hazard", { party: "party", hazard: "vampirism" });
  table.do("hide", by === "entry" ? { entry } : { event: events[0].id });
  expect(journalOf(players(table))).not.toMatch(/vampirism/i);
});

test.each(["eat", "drink", "forage"])("secret listlessness neither refuses a player's %s nor flags it", (type) => {
  const newTable = () => {
    const table = new Table({ preset: "5e", playersMay: "their-own" }, hero("ada"));
    table.do("set-supplies", { pounds: 10 });
    return table;
  };
  const table = newTable();
  const [{ id }] = table.do(type, ada, PLAYER).events;
  const listless = { ...ada, condition: "listless" };
  expect(table.do("afflict", { ...listless, secret: true, before: id }).flagged).toEqual([]);
  expect(sheet(players(table), "ada").conditions).toEqual(["conscious"]);

  const [secret, open] = [newTable(), newTable()];
  secret.do("afflict", { ...listless, secret: true });
  open.do("afflict", listless);
  expect(secret.do(type, ada, PLAYER).sentence).toBe(newTable().do(type, ada, PLAYER).sentence);
  expect(open.refusal(type, ada, PLAYER).message).toBe("ada cannot do that just now. Ask a GM.");
});

test("before revision 3 the listless cannot forage, and on a standing order they never do", () => {
  const [old, table] = [Table.inRevision(2, "5e", hero("ada")), new Table("5e", hero("ada"))];
  for (const each of [old, table]) {
    each.do("set-supplies", { pounds: 10 });
    each.do("afflict", { ...ada, condition: "listless" });
  }
  expect(old.refusal("forage", ada).message).toBe("ada is in no state to forage.");
  table.do("set-foraging", ada);
  expect(table.do("pass-days", { days: 1 }).effects.map(({ rule }) => rule)).not.toContain("foraging");
});

test("a die that only a secret wants is not a reason to refuse a player, where the table rolls its own", () => {
  const table = new Table({ preset: "5e", playersMay: "their-own", tableDice: true }, hero("ada"));
  const stages = [
    { name: "asleep", until: "hurt" },
    { name: "awake", lasts: "1d4 days" },
  ];
  table.do("expose", { ...ada, secret: true, hazard: { id: "grub", name: "Grub", kind: "disease", stages } });
  const { events } = table.do("damage", { ...ada, hp: 1 }, PLAYER);
  expect(events.map(({ type }) => type)).toEqual(["damaged"]);
  expect(table.entries.at(-1).events.at(-1)).toMatchObject({ type: "rolled", source: "ledger" });
});

test("the reason for undoing an entry is hidden if a secret had been moved out of it", () => {
  const table = new Table("adnd", hero("ada"));
  table.do("pass-days", { days: 1 });
  const { entry, events } = table.do("batch", { commands: [1, 2].map((hp) => ({ type: "damage", ...ada, hp })) });
  table.do("amend", { event: events[0].id, with: { day: 1 } });
  table.do("hide", { event: events[0].id });
  table.do("undo", { entry, note: "There was no assassin" });
  expect(journalOf(table.view)).toContain("assassin");
  expect(journalOf(players(table))).not.toContain("assassin");
});

test.each([
  [false, /2 lb: At dawn\. .*Rats/],
  [true, /2 lb: Unexplained$/],
])("what a table takes at dawn is a step of its own in why (secret: %s)", (secret, forPlayers) => {
  const table = new Table("adnd", hero("ada"));
  table.do("set-supplies", { pounds: 20 });
  const rows = [{ say: "Rats", stock: { pounds: -2 } }];
  table.do("define-roll-table", { rollTable: { id: "rats", name: "Camp", roll: "1d6", every: "dawn", secret, rows } });
  table.do("pass-days", { days: 2, food: "none" });
  const why = (view) => whySupply(view, "party", { supply: "food" });
  const { steps, value } = why(table.view);
  expect(steps.at(-1).left).toBe(value);
  const dawn = (day, sentence) => ({ day, change: -2, sentence: expect.stringMatching(sentence) });
  expect(steps.slice(-2)).toMatchObject([2, 3].map((day) => dawn(day, /At dawn\. .*Rats/)));
  expect(why(players(table)).steps.at(-1)).toMatchObject(dawn(3, forPlayers));
});
