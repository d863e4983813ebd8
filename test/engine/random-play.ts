import { ABILITIES, COMMANDS, type CommandType, PRESETS, SYSTEMS } from "@waybread/core";
import { Refusal } from "@waybread/projections";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { Table } from "./table.ts";

export type Step = [type: CommandType, fields: Record<string, unknown>];

const RATIONS = ["full", "half", "quarter", "none", "none", "found"];
const AFFLICT = COMMANDS.find(({ shape }) => shape.type.value === "afflict");
const CONDITIONS = [...AFFLICT.shape.condition.options, "hallucinating"];

/** Commands that name an entry or an event, and so mean nothing in another ledger. */
export const BY_ID: CommandType[] = ["undo", "redo", "amend", "reveal", "hide", "batch"];

const OFTEN: Partial<Record<CommandType, number>> = {
  "pass-days": 14,
  undo: 5,
  amend: 4,
  join: 4,
  leave: 3,
  "pass-rounds": 3,
  "regain-breath": 3,
  "set-supplies": 2,
  "set-orders": 2,
  "form-party": 2,
  damage: 2,
  "start-encounter": 3,
  "end-encounter": 3,
  afflict: 3,
  revive: 2,
  "damage-ability": 2,
  redo: 2,
  eat: 2,
  drink: 2,
};

const typeOf = ({ shape }) => shape.type.value;
const WEIGHTED = COMMANDS.map(typeOf).flatMap((type) => Array(OFTEN[type] ?? 1).fill(type));
const BACKDATABLE = COMMANDS.filter(({ shape }) => "before" in shape).map(typeOf);

/** Makes up plausible commands, of every type, for whatever state a table is in. */
export class RandomPlay {
  readonly #dice;
  #made = 0;

  constructor(seed: number) {
    this.#dice = xoroshiro128plus(seed);
    this.#dice.jump();
  }

  int = (least: number, most: number) => uniformInt(this.#dice, least, most);
  chance = (percent: number) => this.int(1, 100) <= percent;
  one = (items) => items[this.int(0, Math.max(0, items.length - 1))];
  maybe = (percent: number, value) => (this.chance(percent) ? value : undefined);

  rules() {
    const mixed = Object.entries(SYSTEMS).filter(() => this.chance(35));
    const systems = Object.fromEntries(mixed.map(([setting, choices]) => [setting, this.one(Object.keys(choices))]));
    return {
      preset: this.one(Object.keys(PRESETS)),
      ...systems,
      nightlyRest: this.chance(85),
      strictHunger: this.chance(20),
    };
  }

  character() {
    const { int, chance, one, maybe } = this;
    return {
      id: `c${this.#made++}`,
      name: "Someone",
      maxHp: int(6, 40),
      level: int(0, 5),
      hitDie: one([4, 6, 8, 10, 12]),
      abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, int(3, 16)])),
      appetite: one([1, 1, 1, 0.3, 4]),
      mount: chance(12),
      swimmer: chance(30),
      overweightPounds: maybe(20, 25),
    };
  }

  /** The same table for the same arguments, with dice that do not depend on any id. */
  static table(rules, characters) {
    const table = new Table(rules, ...characters);
    table.face = (die, sides) => {
      const [day, character, , , ...rest] = die.split(" ");
      return (
        1 +
        ([...`${day}${character}${rest}`].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 99_991, 7) %
          sides)
      );
    };
    return table;
  }

  setting() {
    return [
      this.rules(),
      [this.character(), this.character(), this.character(), { ...this.character(), party: null }],
    ] as const;
  }

  step(table: Table, barred: CommandType[] = [], backdating = 15): Step {
    const type = this.one(WEIGHTED.filter((each) => !barred.includes(each)));
    const fields = this.#fields(table, type);
    if (BACKDATABLE.includes(type) && this.chance(backdating)) {
      if (barred.includes("amend") || this.chance(60)) fields.day = this.int(1, table.history.latestDay());
      else fields.before = this.#event(table).id;
    }
    return [type, JSON.parse(JSON.stringify({ ...fields, cascade: this.maybe(40, true) }))];
  }

  #event = (table: Table) => this.one(this.one(table.entries).events);

  #fields(table: Table, type: CommandType) {
    const { int, chance, one, maybe } = this;
    const { history } = table;
    const everyone = history.characters();
    const likeliest = everyone.filter(({ condition, afflictions }) =>
      type === "cure" ? afflictions.length > 0 : !condition.dead,
    );
    const who = one(likeliest.length > 0 && chance(90) ? likeliest : everyone);
    const character = who?.id ?? "nobody";
    const parties = history.parties().filter(({ mergedInto }) => mergedInto === null);
    const manned = parties.filter(({ members }) => members.length > 0);
    const { id: party, members } = one(manned.length > 0 && chance(80) ? manned : parties);
    const those = (fits) => ({ character: one(everyone.filter(fits))?.id ?? character });
    const orders = () => ({
      food: maybe(45, one(RATIONS)),
      water: maybe(30, one(RATIONS)),
      weather: maybe(15, one(["hot", "normal"])),
    });
    const secret = maybe(30, true);
    const ability = one(ABILITIES);
    const harm =
      who?.rules.abilityDamage === "steps" ? { steps: int(1, 3) } : one([{ points: int(1, 9) }, { to: int(0, 4) }]);
    const amendment = () => {
      const event = this.#event(table);
      const changes = {
        rolled: { face: int(1, event.sides ?? 1) },
        ate: { pounds: one([0.2, 2]) },
        drank: { pints: int(1, 9) },
        "day-elapsed": { food: one(RATIONS) },
        "character-added": { abilities: { con: int(4, 18) } },
      };
      return {
        event: event.id,
        with: changes[event.type] ?? one([{ character }, { party }, { day: int(1, history.latestDay()) }]),
      };
    };

    const makers: Record<CommandType, () => object> = {
      "pass-days": () => ({ party, days: one([1, 1, 2, 3, 6]), ...orders(), stopOnCollapse: maybe(15, true) }),
      "pass-hours": () => ({ party, hours: int(1, 30) }),
      "pass-rounds": () => ({ party, rounds: int(1, 12), stopOnCollapse: maybe(30, true) }),
      "add-character": () => ({ ...this.character(), party: chance(30) ? null : party }),
      "form-party": () => ({
        id: `p${this.#made++}`,
        name: "Band",
        characters: everyone.filter((each) => each.party === null && chance(70)).map(({ id }) => id),
        startDay: maybe(40, history.latestDay() + int(0, 9)),
      }),
      join: () => ({ ...those((each) => each.party !== party), party }),
      split: () => ({ party, id: `p${this.#made++}`, name: "Scouts", characters: [one(members) ?? character] }),
      merge: () => ({ party, into: one(parties).id }),
      "set-orders": () => (chance(30) ? { character, food: one([...RATIONS, "party"]) } : { party, ...orders() }),
      eat: () => ({
        character,
        pounds: maybe(60, one([0.1, 0.5, 3])),
        quality: maybe(25, one(["poor", "raw-corpse", "cooked-corpse", "magical-good"])),
        found: maybe(20, true),
      }),
      drink: () => ({ character, pints: maybe(60, int(1, 9)), quality: maybe(30, one(["bad", "salt"])) }),
      "edit-character": () => ({
        character,
        ...one([{ level: int(0, 6), maxHp: int(5, 50) }, { abilities: { con: int(3, 18) } }, { appetite: 2 }]),
      }),
      damage: () => ({ character, hp: int(1, 18), secret }),
      heal: () => ({ character, hp: int(1, 12) }),
      kill: () => ({ character }),
      revive: () => those(({ condition }) => condition.dead),
      "lose-breath": () => ({
        character,
        deepBreath: chance(50),
        effect: maybe(15, one(["unconscious", "hallucinating"])),
      }),
      "regain-breath": () => those(({ breath }) => breath),
      exert: () => ({ character }),
      disbelieve: () => those(({ condition }) => condition.is("hallucinating")),
      poison: () => ({ character, lethality: int(1, 5), doses: one([1, 1, 2]), saved: chance(30), secret }),
      "treat-poison": () => ({
        ...those(({ poisons }) => poisons.length > 0),
        ...one([{ treatment: "neutralize" }, { treatment: "slow", rounds: one([3, 20_000]) }]),
      }),
      afflict: () => ({
        character,
        condition: one(CONDITIONS),
        ...one([{}, { rounds: 4 }, { hours: 5 }, { days: 3 }]),
        secret,
      }),
      cure: () => ({ character, condition: who?.afflictions[0]?.condition ?? one(CONDITIONS) }),
      "damage-ability": () => ({
        character,
        ability,
        ...harm,
        permanent: maybe(20, true),
        petrifying: maybe(50, ability === "dex"),
        secret,
      }),
      "restore-ability": () => ({
        character,
        ability: (who?.losses[0] ?? who?.steps[0])?.ability ?? ability,
        points: maybe(40, 2),
      }),
      "drain-levels": () => ({ character, levels: int(1, 2), secret }),
      "restore-levels": () => ({ ...those(({ negativeLevels }) => negativeLevels > 0), levels: 1 }),
      adjust: () => ({ character, ...one([{ exhaustion: int(-2, 3) }, { hungerDie: int(-4, 3) }]) }),
      rest: () => ({ character, length: one(["short", "long"]) }),
      quaff: () => ({ character, potion: one(["healing", "supreme"]), hp: int(0, 8) }),
      leave: () => those((each) => each.party !== null),
      "set-supplies": () => ({ party, pounds: int(0, 20), pints: maybe(60, int(0, 200)) }),
      stock: () => ({ party, ...one([{ pounds: int(-4, 12) }, { pints: int(-20, 90) }]) }),
      seal: () => ({ party, cubicFeet: one([500, 3_000, 20_000]) }),
      unseal: () => ({ party: one(parties.filter(({ airSeconds }) => airSeconds !== null))?.id ?? party }),
      "start-encounter": () => ({ party }),
      "end-encounter": () => ({ party: one(parties.filter(({ inEncounter }) => inEncounter))?.id ?? party }),
      "rename-party": () => ({ party, name: "Renamed" }),
      note: () => ({ text: "Seen and noted", ...one([{}, { party }, { character }]), secret }),
      "set-rules": () => ({ rules: this.rules() }),
      "set-calendar": () => ({ calendar: one(["gregorian", "twelve-thirty"]) }),
      reveal: () => ({ entry: one(table.entries.filter(({ events }) => events[0].secret))?.id ?? "none" }),
      hide: () => ({ event: this.#event(table).id }),
      undo: () => one([{}, { entry: one(table.entries).id }, { event: this.#event(table).id }]),
      redo: () => ({}),
      amend: amendment,
      "undo-day": () => ({ party, day: int(1, history.latestDay()) }),
      rewind: () => ({ party, day: Math.max(1, history.latestDay() - int(0, 12)) }),
      batch: () => ({
        commands: [0, 1, 2].map(() => this.step(table, ["batch"])).map(([type, fields]) => ({ type, ...fields })),
      }),
    };
    return makers[type]() as Record<string, unknown>;
  }
}

/** The outcome of a step, or nothing if it is refused. */
export function attempt(table: Table, [type, fields]: Step) {
  try {
    return table.do(type, fields);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A campaign after some random commands, corrections among them. */
export function randomCampaign(
  seed: number,
  steps: number,
  after: (table: Table, step: Step, accepted: boolean) => void = () => {},
) {
  const play = new RandomPlay(seed);
  const table = new Table(play.rules(), ...play.setting()[1]);
  for (let count = 0; count < steps; count++) {
    const step = play.step(table);
    after(table, step, attempt(table, step) !== undefined);
  }
  return { play, table };
}
