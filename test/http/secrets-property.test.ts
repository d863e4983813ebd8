// Random play with secrets, read through every route. WAYBREAD_HISTORIES sets how many campaigns, WAYBREAD_SEED which.
import { COMMANDS, RULEBOOK } from "@waybread/core";
import fc from "fast-check";
import pLimit from "p-limit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Server, startServer } from "../product/server.ts";
import { ada, jepper } from "./cast.ts";
import { filled, ROUTES } from "./every-route.ts";
import { listen } from "./listener.ts";
import { currentMarkers, type Fact, isSecret, type Line, openMarkers, stands } from "./secrets-model.ts";

const CAMPAIGNS = Math.ceil(Number(process.env.WAYBREAD_HISTORIES ?? 60) / 12);
const SEED = Number(process.env.WAYBREAD_SEED ?? 2027);
const STEPS = 45;
const LAST_DAY = 3;

const CAN_BE_SECRET = COMMANDS.filter(({ shape }) => "secret" in shape).map((schema) => schema.meta().examples[0]);
const CURES = RULEBOOK.actions.filter((action) => action.answersSecret).map(({ commandType }) => commandType);
const NOTE = CAN_BE_SECRET.find(({ type }) => type === "note");
const READS = Object.entries(ROUTES)
  .filter(([route]) => route.startsWith("GET /api/") && !route.endsWith("/live"))
  .map(([route, { queries = [""] }]) => queries.map((query) => `${route.slice("GET ".length)}?${query}`));

/** Fewer than the long questions that a caller may have waiting. */
const fewAtOnce = pLimit(8);

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.remove());

const markersIn = (text: string) => [...new Set(text.match(/marker\d+x/g))];

function choicesFrom(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10_000 });
  const int = (least: number, most: number) => least + (numbers.pop() % (most - least + 1));
  return { int, chance: (percent: number) => int(1, 100) <= percent, one: (items) => items[int(0, items.length - 1)] };
}

/** A GM who enters, reveals, hides, amends, moves and undoes at random, and keeps the model in step. */
function randomGm(gm, { one, chance, int }) {
  const facts: Fact[] = [];
  /** A reason may be about any of its entry's facts. */
  const entries: { id: string; lines: Line[]; facts: Fact[]; reason?: string }[] = [];
  let [markers, today] = [0, 1];
  const marker = () => `marker${markers++}x`;
  const line = (fields = {}): Line => ({ undos: [], amendments: [], ...fields });

  async function send(type, fields, about: Fact[], accepted: (outcome) => Line[]) {
    const reason = about.length > 0 || type === "batch" ? marker() : undefined;
    const { status, body, text } = await gm.send(type, { ...(type !== "amend" && { note: reason }), ...fields });
    expect([201, 422], text).toContain(status);
    if (status === 201) entries.push({ id: body.entry, lines: accepted(body), facts: about, reason });
  }

  function enter() {
    const made = [0, 1].slice(0, int(1, 2)).map(() => {
      const example = chance(40) ? NOTE : one(CAN_BE_SECRET);
      const field = "text" in example ? "text" : "note";
      const character = "character" in example || (example === NOTE && chance(60)) ? one(["jepper", "ada"]) : undefined;
      return { field, command: { ...example, character, [field]: marker(), secret: chance(50) || undefined } };
    });
    const commands = made.map(({ command }) => command);
    const about: Fact[] = [];
    return send(
      commands.length > 1 ? "batch" : commands[0].type,
      commands.length > 1 ? { commands } : commands[0],
      about,
      ({ events }) =>
        made.map(({ field, command }) => {
          const { id, secret } = events.find((event) => event[field] === command[field]);
          const placing = line({ id, marker: command[field] });
          // The cure of a secret is secret without being told.
          const isCure = CURES.includes(command.type);
          const fact = {
            field,
            isCure,
            enteredSecret: command.secret ?? !!secret,
            placings: [placing],
            disclosures: [],
          };
          for (const list of [facts, about]) list.push(fact);
          return placing;
        }),
    );
  }

  function disclose(fact: Fact) {
    const hides = !isSecret(fact);
    return send(hides ? "hide" : "reveal", { event: one(fact.placings).id }, [fact], () => {
      fact.disclosures.push(line({ hides }));
      return fact.disclosures.slice(-1);
    });
  }

  function amend(fact: Fact) {
    const placing = fact.placings.findLast(stands) ?? fact.placings[0];
    const kept = (placing.amendments.findLast(stands) ?? placing).marker;
    const text = chance(60) ? marker() : kept;
    const changes = { [fact.field]: text, ...(chance(50) && { day: int(1, today) }) };
    return send("amend", { event: placing.id, with: changes }, [fact], ({ events: [{ id, amends }] }) => {
      const [version, undo] = [line({ id, marker: text }), line()];
      (amends ? placing.amendments : fact.placings).push(version);
      if (!amends) placing.undos.push(undo);
      return [version, undo];
    });
  }

  function undo() {
    const target = one(entries.slice(-8));
    return send("undo", { entry: target.id }, target.facts, () => {
      const strike = line();
      for (const each of target.lines.filter(stands)) each.undos.push(strike);
      return [strike];
    });
  }

  async function passTime() {
    if (today === LAST_DAY || chance(50)) return gm.send("pass-rounds", { rounds: 2 });
    today++;
    return gm.do("pass-days", { days: 1 });
  }

  return {
    facts,
    step() {
      if (facts.length === 0) return enter();
      const fact = one(facts.slice(-5));
      return one([enter, enter, disclose, disclose, amend, amend, undo, undo, passTime])(fact);
    },
    allowed: () => [
      ...openMarkers(facts),
      ...entries.filter((each) => !each.facts.some(isSecret)).map(({ reason }) => reason),
    ],
  };
}

test.each(Array.from({ length: CAMPAIGNS }, (_, index) => SEED + index))(
  "a player gets no text that is secret or withdrawn, from any route at any asOf, and all that is open (seed %i)",
  async (seed) => {
    const play = choicesFrom(seed);
    const sturdy = [jepper, ada].map((each) => ({ ...each, maxHp: 500, level: 20 }));
    const gm = await server.campaign(play.one(["adnd", "3e", "5e"]), ...sturdy);
    const player = await (play.chance(50) ? gm.invite("player", "jepper") : gm.invite("viewer"));
    const live = await listen(server, player);
    const { facts, step, allowed } = randomGm(gm, play);
    const onceAllowed = new Set<string>();
    const expectNoLeak = (text: string, where: string, open = allowed()) =>
      expect(
        markersIn(text).filter((each) => !open.includes(each)),
        where,
      ).toEqual([]);

    for (let count = 0; count < STEPS; count++) {
      await step();
      for (const each of allowed()) onceAllowed.add(each);
      const seen = JSON.stringify(await player.read("events", { limit: 1000 }));
      expectNoLeak(seen, `after step ${count}`);
      // Undoing the first of two moves leaves a fact on two days, and only one is how a revealed secret now reads.
      // A cure is hidden along with its cause, which the model does not follow.
      const single = facts.filter((fact) => currentMarkers(fact).length === 1 && !fact.isCure);
      expect(markersIn(seen), `after step ${count}`).toEqual(expect.arrayContaining(openMarkers(single)));
    }

    const entries = (await gm.read("entries", { limit: 1000 })).entries.map(({ id }) => id);
    const read = async (address: string, asOf?: string) => {
      const values = { campaign: gm.id, entry: play.one(entries), day: String(play.int(1, LAST_DAY)) };
      const path = filled(address, values) + (asOf ? `&asOf=${asOf}` : "");
      const { status, text } = await fewAtOnce(() => server.call("GET", path, undefined, player));
      expect(status, path).toBeLessThan(429);
      expectNoLeak(text, path);
    };
    await Promise.all(READS.flat().map((address) => read(address)));
    for (const asOf of entries) await Promise.all(READS.map((queries) => read(play.one(queries), asOf)));
    for (const asOf of [undefined, play.one(entries)]) {
      for (const file of ["report.md", "log.csv", "sheets.csv"])
        expectNoLeak(await gm.read(file, { audience: "players", ...(asOf && { asOf }) }), `the players' ${file}`);
    }

    const resumed = await listen(server, player, { "last-event-id": entries.at(-1) });
    const { entry } = await gm.do("note", { text: "Dusk" });
    await Promise.all([live.hears(entry), resumed.hears(entry)]);
    expectNoLeak(live.text(), "live", [...onceAllowed]);
    expectNoLeak(resumed.text(), "live, resumed from the start");
    expect(markersIn(JSON.stringify(await gm.read("events", { limit: 1000 }))).length).toBeGreaterThan(
      openMarkers(facts).length,
    );
  },
);
