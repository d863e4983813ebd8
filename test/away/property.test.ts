// An evening of each kind is played for every five of WAYBREAD_HISTORIES, and WAYBREAD_SEED says which.
import { RULEBOOK } from "@waybread/core";
import { type Caller, type History, type Outcome, OWNER, party, sheets } from "@waybread/projections";
import type { Choice } from "@waybread/service/away/evening.ts";
import type { Ledger } from "@waybread/service/ledger/ledger.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { move, play, sample, setting, stepOf } from "../engine/random-play.ts";
import { hero, Table } from "../engine/table.ts";
import { Evening, historyOf, OTHER_GM, Silence, unlessRefused } from "./evening.ts";

const EVENINGS = Math.ceil(Number(process.env.WAYBREAD_HISTORIES ?? 60) / 5);
const SEED = Number(process.env.WAYBREAD_SEED ?? 2027);
const SEEDS = Array.from({ length: EVENINGS }, (_, index) => SEED + index);

/** The page names the entry that an undo strikes, so it never sends a redo. */
const anyMove = move({ barred: ["redo"] });
const isFar = (id: unknown) => String(id).startsWith("far");
/** The weather's dice go with the first party to reach their day. What they come to is in the reports. */
const isTheWorlds = ({ source, party, character }) => source === "ledger" && !party && !character;
const entered = ({ events }: Outcome) =>
  events.filter((event) => !event.served && event.type !== "serving-withdrawn" && !isTheWorlds(event));
/** What is for the whole campaign goes on its latest day, which can move on after the GM has agreed to it. */
const mayChangeDay = ({ type }) => RULEBOOK.actionFor({ type })?.subject === "campaign" || type === "rules-set";
const subjects = ({ events, changes, parties }: Outcome) =>
  [...events, ...changes, ...parties].flatMap((each) =>
    [each.character ?? [], each.party ?? [], each.into ?? []].flat(),
  );

/**
 * Whether a command depends on how far other parties have gone, and so may rightly be asked about: a change of rules
 * that is backdated, corrected or reaches the town, a place beside a line that is for the whole campaign, a party
 * that is backdated, or a change to the weather, which waits for the party that is furthest ahead.
 */
function reachesFar(history: History, type, { day, before }, preview: Outcome) {
  const beside = before && history.journal.find(before);
  if (subjects(preview).some(isFar) || (beside && !history.partyOf(beside))) return true;
  if (type === "form-party" && (day ?? before)) return true;
  if (type.endsWith("-roll-table"))
    return history.journal.ofType("roll-table-defined").some(({ rollTable }) => rollTable.shared);
  if (type !== "set-rules") return /rules/i.test(preview.sentence);
  return !!(day ?? before) || history.characters().some(({ party }) => party === null);
}

/** New rules play every party's open day again. If that takes dice that the table never saw, it is rightly asked. */
function rollsForFar({ command, options }) {
  return command.type === "set-rules" && options.anyway?.account.lines.some((line) => /^far-\d rolls /.test(line));
}

type Meanwhile = (evening: Evening, next: () => number) => Promise<unknown>;

/** Another GM enters the first of some random commands that `fits`. */
function anotherGm(fits: (outcome: Outcome, amended?: string | null) => boolean): Meanwhile {
  return async (evening, next) => {
    const history = await historyOf(evening.server);
    for (const [attempt, each] of sample(anyMove, next(), 8).entries()) {
      const [type, fields] = stepOf(each, history, attempt);
      const preview = await unlessRefused(() => evening.meanwhile(type, fields, OTHER_GM, true));
      const line = type === "amend" && history.journal.find(fields.event);
      if (preview && fits(preview, line ? history.partyOf(line) : "far"))
        return unlessRefused(() => evening.meanwhile(type, fields));
    }
  };
}

/** To amend one of the table's own lines into the far party's is no play with that party alone. */
const farParty = anotherGm((outcome, amended) =>
  [amended, ...entered(outcome).map(({ party }) => party), ...subjects(outcome)].every(isFar),
);

const player: Meanwhile = async (evening, next) => {
  const near = (await historyOf(evening.server)).characters().filter(({ id }) => !isFar(id));
  const character = near[next() % near.length]?.id;
  const caller: Caller = { id: "player", name: "Player", role: "player", characters: [character] };
  const [type, fields] = [["eat"], ["drink"], ["drink", { pints: 1 }], ["note", { text: "Cold" }]][next() % 4];
  return unlessRefused(() => evening.meanwhile(type, { character, ...(fields as object) }, caller));
};

/** What the table could have noticed of an entry. The day of what is for nobody may differ, and so its id's. */
function noticed(outcome: Outcome) {
  const events = entered(outcome).map(({ at, sentence, events, day, characterDays, partyDays, ...event }) => ({
    ...event,
    day: event.party || event.character ? day : undefined,
  }));
  const ids = new Set(entered(outcome).flatMap(({ id, party, character }) => (party || character ? id : [])));
  const effects = outcome.effects.filter(({ event }) => ids.has(event)).map(({ sentence }) => sentence);
  return JSON.parse(JSON.stringify([events, effects, outcome.stopped]).replace(/"\d+-(?=[\w-]{8})/g, '"'));
}

/** Every day of the table's own characters and parties, less what the whole world shares. */
function nearSide(ledger: Ledger, lastDay: number) {
  return ledger.read(OWNER, {}, (view) => ({
    days: Array.from({ length: Math.min(lastDay, 25) }, (_, day) =>
      sheets(view, { day: day + 1 })
        .filter(({ id }) => !isFar(id))
        .map(({ day, date, ...sheet }) => sheet),
    ),
    parties: view.history
      .parties()
      .filter(({ id }) => !isFar(id))
      .map(({ id }) => party(view, id, {}))
      .map(({ news, routes, session, ...own }) => ({ ...own, session: { ...session, number: undefined } })),
  }));
}

async function played(seed: number, meanwhile?: Meanwhile, keepsApart = false) {
  const numbers = sample(fc.nat(1_000_000), seed, 5_000).values();
  const next = (): number => numbers.next().value;
  const [{ rules, characters }] = sample(setting, seed);
  const table = new Table(rules, ...characters);
  for (const each of sample(anyMove, seed, 8)) play(table, each);
  for (const id of ["far-1", "far-2"]) table.do("add-character", { ...hero(id), party: null });
  table.do("form-party", { id: "far", name: "Far", characters: ["far-1", "far-2"] });
  const evening = await Evening.after(table);

  let last: { ledger: Ledger; lastDay: number } | undefined;
  async function playOn(moves: number) {
    for (const each of sample(anyMove, next(), moves)) {
      const ledger = await evening.away.ledger();
      for (let attempt = 0; attempt < 4; attempt++) {
        const [type, fields] = stepOf(each, await historyOf(ledger), attempt);
        if (type === "undo" && !fields.entry && !fields.event)
          fields.entry = [...evening.seen.values()].at(-1)?.entry ?? "none";
        const terms = { preview: true, idempotencyKey: evening.nextKey };
        const preview = await unlessRefused(async () => evening.away.send(await evening.spell(type, fields), terms));
        if (!preview || (keepsApart && reachesFar(await historyOf(ledger), type, fields, preview))) continue;
        await evening.atTable(type, fields);
        break;
      }
      last = { ledger, lastDay: (await historyOf(ledger)).latestDay() };
      if (next() % 15 === 0) evening.reload();
    }
  }
  await playOn(25);
  for (let count = 0; count < 6; count++) await meanwhile?.(evening, next);

  let [faults, writes] = [8, 6];
  evening.onLine = async () => {
    if (next() % 12 === 0 && writes-- > 0) await meanwhile?.(evening, next);
    if (next() % 12 === 0 && faults-- > 0) throw new Silence();
  };
  let races = 10;
  evening.onSend = () => next() % 2 === 0 && races-- > 0 && meanwhile?.(evening, next);
  const asked = new Set<string>();
  const agreed = new Map<string, { day: number } | "dropped">();
  let rest: Choice | undefined;
  for (;;) {
    try {
      const question = await evening.comeBack();
      if (!question) break;
      const choices = [...Object.keys(question.options), "drop"] as Choice[];
      const choice = keepsApart ? "anyway" : choices[next() % choices.length];
      const forTheRest = !keepsApart && next() % 8 === 0;
      if (keepsApart && !rollsForFar(question)) expect.fail(`Asked: ${JSON.stringify(question)}`);
      asked.add(question.key);
      agreed.set(question.key, question.options[choice]?.account ?? "dropped");
      if (forTheRest) rest = choice;
      await evening.away.choose(question, choice, forTheRest);
      if (forTheRest)
        for (const key of [...evening.seen.keys()].slice(Number(question.key.slice(4)) + 1)) asked.add(key);
    } catch (error) {
      if (!(error instanceof Silence)) throw error;
      if (next() % 2) evening.reload();
      if ((await evening.away.status()).waiting > 0) await playOn(2);
    }
  }

  const own = [...(await historyOf(evening.server)).journal.entries].slice(table.entries.length);
  const stored = own.filter(({ author, retry }) => author.id === OWNER.id && retry).map(({ id }) => id);
  const kept = [...evening.seen].filter(([key]) => evening.stored.has(key));
  expect(stored, "each once, and in order").toEqual(kept.map(([, { entry }]) => entry));
  for (const [key, saw] of evening.seen) {
    const [did, choice] = [evening.stored.get(key), agreed.get(key)];
    if (!asked.has(key)) expect(did && noticed(did), `${key}: ${saw.sentence}`).toEqual(noticed(saw));
    else if (choice === "dropped") expect(did).toBeUndefined();
    else if (choice && !rest && !entered(did).every(mayChangeDay)) expect(entered(did)[0].day).toBe(choice.day);
  }
  expect(await evening.away.status()).toEqual({ copy: "ready", waiting: 0 });
  return { evening, last, asked, commands: evening.seen.size };
}

async function each(check: (seed: number) => Promise<void>) {
  for (const seed of SEEDS) await check(seed).catch((cause) => Promise.reject(new Error(`Seed ${seed}`, { cause })));
}

test("with the server idle, it ends with the very events that the table saw, and nobody is asked", () =>
  each(async (seed) => {
    const { evening, last, asked, commands } = await played(seed);
    const events = async (ledger) => [...(await historyOf(ledger)).journal.entries].map(({ events }) => events);
    expect([...asked]).toEqual([]);
    expect(commands).toBeGreaterThan(3);
    expect(await events(evening.server)).toEqual(await events(last.ledger));
  }));

test("another GM's play with other parties holds nothing up, and changes none of the table's days", () =>
  each(async (seed) => {
    const meanwhile: Meanwhile = async (evening, next) => {
      await farParty(evening, next);
      if (next() % 2)
        await unlessRefused(() => evening.meanwhile("pass-days", { party: "far", days: 1 + (next() % 3) }));
    };
    const { evening, last } = await played(seed, meanwhile, true);
    expect(await nearSide(evening.server, last.lastDay)).toEqual(await nearSide(last.ledger, last.lastDay));
  }));

test("whatever a player of the party entered, nothing is lost, doubled or changed unasked", () =>
  each(async (seed) => void (await played(seed, player))));

test("nor when the party itself was played and corrected", async () => {
  let questions = 0;
  await each(async (seed) => {
    questions += (
      await played(
        seed,
        anotherGm(() => true),
      )
    ).asked.size;
  });
  expect(questions).toBeGreaterThan(0);
});
