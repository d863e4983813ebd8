import pLimit from "p-limit";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Server, startServer } from "../product/server.ts";
import { ada, jepper } from "./cast.ts";
import { C, filled, ROUTES } from "./every-route.ts";
import { listen } from "./listener.ts";

/** Fewer than the long questions that a caller may have waiting. */
const fewAtOnce = pLimit(8);

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.remove());

const READS = Object.entries(ROUTES)
  .filter(([route]) => route.startsWith(`GET ${C}`) && !route.endsWith("/live"))
  .flatMap(([route, { queries = [""] }]) => queries.map((query) => `${route.slice("GET ".length)}?${query}`))
  .flatMap((address) => ["1", "2", "3"].map((day) => address.replace("{day}", day)));

/** On day 2, with a player who listens and a GM who knows when they have been told. */
async function atTheTable(rules) {
  const gm = await server.campaign(rules, jepper, ada);
  await gm.do("set-supplies", { pounds: 30, pints: 200 });
  const { entry } = await gm.do("pass-days", { days: 1 });
  const player = await gm.invite("player", "jepper");
  const [ears, gmEars] = [await listen(server, player), await listen(server, gm)];
  const get = (path) =>
    fewAtOnce(() => server.call("GET", filled(path, { campaign: gm.id, entry }), undefined, player));
  const hidden: string[] = [];

  async function everything(): Promise<Record<string, string>> {
    const paths = [...new Set(READS)];
    return Object.fromEntries(await Promise.all(paths.map(async (path) => [path, (await get(path)).text])));
  }
  async function enter(type, fields = {}) {
    const outcome = await gm.do(type, fields);
    await gmEars.hears(outcome.entry);
    return outcome;
  }
  async function inSecret(type, fields) {
    const outcome = await enter(type, { ...fields, note: "the innkeeper" });
    hidden.push(outcome.entry, ...outcome.events.filter(({ secret }) => secret).map(({ id }) => id));
    return outcome;
  }
  /** What the player has been sent. A visible entry comes after anything earlier, so nothing is still on its way. */
  async function heard(): Promise<string[]> {
    await ears.hears((await enter("note", { text: "Dusk" })).entry);
    return ears
      .events()
      .slice(0, -1)
      .map(({ event }) => event);
  }
  async function expectNoTrace(words: RegExp): Promise<void> {
    const secrets = (await gm.read("events", { limit: 1000 })).events.filter(({ secret }) => secret);
    const ids = [...new Set([...hidden, ...secrets.map(({ id }) => id)])];
    const { entries } = await player.read("entries");
    const details = await Promise.all(entries.map(async ({ id }) => [id, (await get(`${C}/entries/${id}`)).text]));
    for (const [where, text] of [...Object.entries(await everything()), ...details, ["live", ears.text()]]) {
      // The commands that the rules know are the same in every campaign.
      expect(text.replace(/"commands":\[.*?\],"features":\[.*?\]/, ""), where).not.toMatch(words);
      expect(text, where).not.toMatch(new RegExp(["innkeeper", '"secret":true', ...ids].join("|")));
    }
    // Naming a secret is answered as naming nothing is.
    for (const path of ["/entries/ID", "?asOf=ID", "/entries?cursor=ID", "/events?cursor=ID", "/changes?since=ID"]) {
      const nothing = await get(C + path.replace("ID", "nothing"));
      expect(nothing.status).toBeGreaterThanOrEqual(400);
      for (const id of ids)
        expect((await get(C + path.replace("ID", id))).text.replace(id, "nothing")).toBe(nothing.text);
    }
    for (const field of ["entry", "event"]) {
      // The dice decide how many secret rolls there are, and one player may send only so much in a minute.
      const prober = await gm.invite("player", "jepper");
      const nothing = await prober.send("undo", { [field]: "nothing" });
      for (const id of ids) expect((await prober.send("undo", { [field]: id })).text).toBe(nothing.text);
    }
  }
  return { gm, player, everything, enter, inSecret, heard, expectNoTrace };
}

const secretly = (fields) => ({ character: "jepper", secret: true, ...fields });

describe("a secret that has done nothing yet", () => {
  test.each([
    ["poison", { lethality: 4 }, { lethality: 6 }],
    ["afflict", { condition: "hallucinating" }, { days: 3 }],
    ["note", { text: "The innkeeper lies" }, { text: "The innkeeper spies" }],
    ["note", { text: "The innkeeper lies", character: undefined }, { text: "The innkeeper spies" }],
    ["note", { text: "The innkeeper lies", character: undefined, party: "party" }, { text: "The innkeeper spies" }],
  ])(
    "%s changes no byte that a player reads, nor does amending, undoing or redoing it",
    async (type, fields, changes) => {
      const { everything, inSecret, heard, expectNoTrace } = await atTheTable("adnd");
      const before = await everything();
      const { events } = await inSecret(type, secretly(fields));
      expect(await everything()).toEqual(before);
      for (const [correction, more] of [
        ["amend", { event: events[0].id, with: changes }],
        ["undo"],
        ["undo"],
        ["redo"],
      ]) {
        await inSecret(correction, more);
        expect(await everything(), correction).toEqual(before);
      }
      await expectNoTrace(/poison|hallucinat/i);
      expect(await heard()).toEqual([]);
    },
  );

  test.each([
    ["poison", { lethality: 4 }, "treat-poison", { treatment: "neutralize" }],
    ["afflict", { condition: "hallucinating" }, "cure", { condition: "hallucinating" }],
  ])("%s can be treated in secret too", async (type, fields, remedy, how) => {
    const { everything, inSecret, heard } = await atTheTable("adnd");
    const before = await everything();
    await inSecret(type, secretly(fields));
    await inSecret(remedy, secretly(how));
    expect(await everything()).toEqual(before);
    expect(await heard()).toEqual([]);
  });
});

const HARMS = [
  ["adnd", "damage", { hp: 7 }, { hp: 9 }, /"damaged"|takes \d/],
  ["adnd", "damage-ability", { ability: "str", points: 4 }, { points: 5 }, /ability-damaged|ability damage/i],
  [
    "3e",
    "damage-ability",
    { ability: "con", points: 4, permanent: true },
    { points: 5 },
    /ability-damaged|\bdrain|permanent/i,
  ],
  [
    { preset: "5e", abilityDamage: "steps" },
    "damage-ability",
    { ability: "con", steps: 3 },
    { steps: 4 },
    /ability-damaged|ability damage|\d steps?\b|"figure":"steps","before"/i,
  ],
  [
    { preset: "3e", abilityDamage: "simple" },
    "damage-ability",
    { ability: "dex", points: 6 },
    { points: 8 },
    /ability-damaged|ability damage/i,
  ],
  ["3e", "drain-levels", { levels: 2 }, { levels: 3 }, /\bdrain|\d negative level|"negativeLevels":[1-9]/i],
  [
    "5e",
    "expose",
    {
      hazard: {
        id: "wyrmrot",
        name: "Wyrmrot",
        kind: "disease",
        stages: [
          {
            name: "festering",
            first: { damage: 9, drain: true, exhaustion: 1, abilities: { str: 2 }, say: "They fester" },
            holds: { conditions: ["diseased"], penalty: -1, blocks: ["hp", "exhaustion"], say: "Festering sores" },
            every: "night",
            save: { of: "con", dc: 30 },
            fail: { damage: "1d4", nonlethal: true },
          },
        ],
      },
    },
    { hazard: "serpent-venom" },
    /wyrmrot|fester|serpent|diseased|"label":"(hazard|drained)|nonlethal damage [1-9]/i,
  ],
];

describe("a secret that has done something", () => {
  test.each(HARMS)("under %j, %s shows true numbers with no cause", async (rules, type, fields, changes, words) => {
    const { gm, player, inSecret, enter, heard, expectNoTrace } = await atTheTable(rules);
    const { events } = await inSecret(type, secretly(fields));
    const { hp, maxHp, abilities, penalty } = await gm.read("characters/jepper");
    expect(await player.read("characters/jepper")).toMatchObject({ hp, maxHp, abilities, penalty });
    expect((await player.read("days/2")).changes.map(({ rule }) => rule)).toContain("unexplained");
    expect(JSON.stringify(await gm.read("days/2"))).toMatch(words);
    await expectNoTrace(words);

    await inSecret("amend", { event: events[0].id, with: changes });
    await inSecret("undo");
    expect(await heard()).toEqual(["refresh", "refresh", "refresh"]);
    await enter("pass-days", { days: 2 });
    await expectNoTrace(words);
    await inSecret("undo", { event: events[0].id });
    await expectNoTrace(words);
  });

  test("a poison that runs its course, or kills, is never named", async () => {
    const { gm, player, inSecret, enter, expectNoTrace } = await atTheTable("adnd");
    await inSecret("poison", secretly({ lethality: 4 }));
    await inSecret("poison", secretly({ character: "ada", lethality: 20, doses: 5 }));
    await enter("pass-rounds", { rounds: 4 });
    expect((await player.read("characters/jepper")).hp).toBeLessThan(jepper.maxHp);
    await expectNoTrace(/poison/i);
    await enter("pass-days", { days: 2 });
    expect((await gm.read("characters/ada")).condition).toBe("dead");
    expect((await player.read("characters/ada")).condition).toBe("dead");
    expect((await player.send("eat", { character: "jepper" })).text).not.toMatch(/poison/i);
    await expectNoTrace(/poison/i);
  });

  test("being listless in secret is not named by a refusal or a day's end", async () => {
    const { player, inSecret, enter, expectNoTrace } = await atTheTable("adnd");
    await inSecret("afflict", secretly({ condition: "listless" }));
    expect((await player.send("eat", { character: "jepper" })).text).not.toMatch(/listless/i);
    await enter("pass-days", { days: 1 });
    await expectNoTrace(/listless/i);
  });

  test.each(["unconscious", "petrified"])("being %s in secret shows, as unexplained", async (condition) => {
    const { player, inSecret, enter, expectNoTrace } = await atTheTable("adnd");
    await inSecret("afflict", secretly({ condition, days: 3 }));
    await enter("pass-days", { days: 1 });
    expect(await player.read("characters/jepper")).toMatchObject({
      conditions: expect.arrayContaining([condition]),
      running: [],
    });
    expect((await player.read("days/2")).changes[0]).toMatchObject({ rule: "unexplained" });
    await expectNoTrace(/afflict/i);
  });
});

test("a backdated secret that rewrites meals and deaths is not named, nor is its undoing", async () => {
  const { player, enter, inSecret, heard, expectNoTrace } = await atTheTable("adnd");
  await enter("pass-days", { days: 2 });
  const before = await player.read("characters");
  await inSecret("poison", secretly({ lethality: 20, doses: 5, day: 2 }));
  expect((await player.read("characters/jepper")).condition).toBe("dead");
  await expectNoTrace(/poison/i);
  await inSecret("undo");
  expect(await player.read("characters")).toEqual(before);
  await expectNoTrace(/poison/i);
  expect(await heard()).toEqual(["entry", "refresh", "refresh"]);
});

test("a secret in a batch stays hidden while the rest is shown", async () => {
  const { enter, heard, expectNoTrace } = await atTheTable("adnd");
  const commands = [
    { type: "poison", ...secretly({ lethality: 4 }) },
    { type: "drink", character: "jepper" },
  ];
  await enter("batch", { commands, note: "the innkeeper" });
  await expectNoTrace(/poison|more event/i);
  await enter("undo");
  await expectNoTrace(/poison|more event/i);
  expect(await heard()).toEqual(["entry", "entry"]);
});

test("a revealed secret is shown in full, and hidden again if that is undone", async () => {
  const { player, everything, inSecret, enter, heard } = await atTheTable("adnd");
  const before = await everything();
  const { entry } = await inSecret("poison", secretly({ lethality: 4 }));
  await enter("reveal", { entry });
  expect(await player.read(`entries/${entry}`)).toMatchObject({ command: "poison", note: "the innkeeper" });
  expect((await player.read("characters/jepper")).conditions).toContain("poisoned");
  await enter("undo");
  expect(await everything()).toEqual(before);
  expect(await heard()).toEqual(["entry", "refresh"]);
});

test("open pages are told to refresh when a note is hidden, shown again, or undone", async () => {
  const { enter, heard } = await atTheTable("adnd");
  const { entry } = await enter("note", { character: "jepper", text: "Cy is the traitor" });
  await enter("hide", { entry });
  await enter("undo");
  await enter("undo", { entry });
  expect(await heard()).toEqual(["entry", "refresh", "refresh", "refresh"]);
});

test("the players' report has hit points in the order in which they changed", async () => {
  const gm = await server.campaign("adnd", jepper);
  await gm.do("damage", secretly({ hp: 7 }));
  await gm.do("damage", { character: "jepper", hp: 1 });
  await gm.do("damage", secretly({ hp: 2 }));
  await gm.do("pass-days", { days: 1 });
  const changes = async (audience) => (await gm.read("report.md", { audience })).match(/hp \d+ → \d+/g);
  expect(await changes("gm")).toHaveLength(4);
  expect(await changes("players")).toEqual(await changes("gm"));
});
