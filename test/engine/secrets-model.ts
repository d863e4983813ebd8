// A GM who enters, reveals, hides, amends, moves and undoes, and keeps track of what players may read: from the
// commands alone, and with none of the product's code. Every text is a marker that is found nowhere else.
import { aboutOf, COMMANDS, RULEBOOK } from "@waybread/core";
import { Refusal } from "@waybread/projections";
import fc from "fast-check";
import { between, sometimes } from "./random/choices.ts";
import { attempt } from "./random-play.ts";
import type { Table } from "./table.ts";

export const LAST_DAY = 3;
export const JEPPERS_PLAYER = { id: "kit", name: "Kit", role: "player", characters: ["jepper"] } as const;
/** A journey's miles, the check for getting lost, and what says that a line is or can be secret, are for GMs too. */
export const markersIn = (text: string) => [
  ...new Set(text.toLowerCase().match(/marker\d+x|\b7,?[56]\d\d\b|getting lost|no nearer|"hideable"|"secret":true/g)),
];

/** An event: a version of something that can be secret, a reveal, a hide or an undo. */
interface Line {
  undos: Line[];
  amendments: Line[];
  marker?: string;
  id?: string;
  day?: number;
  hides?: boolean;
}

/** Something that can be secret. It has a line on each day that it has been moved to. */
interface Fact {
  /** The field that holds its marker. */
  field: string;
  command: Record<string, unknown>;
  enteredSecret: boolean;
  placings: Line[];
  disclosures: Line[];
  /** Of the hazard that it brings, which is as secret as it is, in the cure's line too. */
  name?: string;
}

const line = (fields = {}): Line => ({ undos: [], amendments: [], ...fields });
const stands = (each: Line): boolean => !each.undos.some(stands);
const isSecret = (fact: Fact) => fact.disclosures.findLast(stands)?.hides ?? fact.enteredSecret;
const versionOf = (placing: Line) => placing.amendments.findLast(stands) ?? placing;
const pick = (items, nth: number) => items.at(-1 - (nth % items.length));

const EXAMPLES = COMMANDS.filter(({ shape }) => "secret" in shape).map((schema) => schema.meta().examples[0]);
const CURES = RULEBOOK.actions.filter((action) => action.answersSecret).map(({ commandType }) => commandType);
const PLAYERS_OWN = COMMANDS.filter((schema) => aboutOf(schema).players).map((schema) => schema.meta().examples[0]);
const exampleOf = (type) => fc.constant(EXAMPLES.find((each) => each.type === type));
/** A wound has something to say of it, so that the answer to a player's own entry could name it. */
const holds = { conditions: ["poisoned", "charmed"], untilHurt: ["charmed"] };
const STAGES = [{ name: "pale", holds, every: "night", each: { damage: "1d4", meters: { stress: 1 } } }];
const STRESSED = { type: "adjust", character: "jepper", meters: { stress: 1 } };
const WOUNDED = { type: "damage", character: "jepper", hp: 1 };

const recent = fc.nat(4);
const day = between(1, LAST_DAY);
const entering = fc.record({
  example: fc.oneof(exampleOf("note"), exampleOf("expose"), fc.constant(STRESSED), fc.constantFrom(...EXAMPLES)),
  character: fc.constantFrom("jepper", "ada", undefined, undefined),
  secret: sometimes(50, fc.constant(true)),
});
const deed = (weight, kind, fields) => ({ weight, arbitrary: fc.record({ kind: fc.constant(kind), ...fields }) });

/** What the GM does next. Any can be left out of a list of them. */
export const anyDeed = fc.oneof(
  deed(3, "enter", { lines: fc.array(entering, { minLength: 1, maxLength: 2 }) }),
  deed(3, "disclose", { nth: recent, placing: recent }),
  deed(2, "amend", { nth: recent, rewords: fc.boolean(), day: sometimes(50, day) }),
  deed(3, "undo", { nth: fc.nat(7) }),
  deed(1, "cure", { nth: recent, isForAll: fc.boolean() }),
  deed(1, "keepTable", {
    every: fc.constantFrom("dawn", "night", "8 hours", undefined),
    isReachedFromOpen: fc.boolean(),
  }),
  deed(1, "setOut", {}),
  deed(3, "letPlay", { example: fc.oneof(fc.constant(WOUNDED), fc.constantFrom(...PLAYERS_OWN)) }),
  deed(1, "passTime", { isDay: fc.boolean() }),
);

export class SecretiveGm {
  readonly #facts: Fact[] = [];
  /** A reason may be about any of its entry's facts. */
  readonly #entries: { id: string; lines: Line[]; facts: Fact[]; reason?: string }[] = [];
  #markers = 0;
  #today = 1;

  /** Everyone has a meter, with a mark that is for GMs to know: nobody gets that far but in a forecast. */
  constructor(private readonly table: Table) {
    const marks = [{ at: 500, name: this.#marker() }];
    const meter = { id: "stress", name: "Stress", start: 0, min: 0, max: 999, daily: { night: 100 }, marks };
    table.do("define-meter", { meter });
  }

  /** All that a reader may be told, who has the news of the world up to a day. */
  allowed(reachedDay: number): string[] {
    const open = this.#facts.filter((fact) => !isSecret(fact));
    const reasons = this.#entries.filter(({ facts }) => !facts.some(isSecret)).map(({ reason }) => reason);
    return [...open.flatMap((fact) => [fact.name, ...this.#markersOf(fact, reachedDay)]), ...reasons];
  }

  /**
   * What they must be told. Undoing the first of two moves leaves a fact on two days, and only one is how a revealed
   * secret now reads. A cure is hidden along with its cause, which is followed here only by a hazard's name.
   */
  owed(reachedDay: number): string[] {
    return this.#facts
      .filter((fact) => !isSecret(fact) && fact.placings.filter(stands).length === 1)
      .filter(({ command }) => !CURES.includes(command.type))
      .flatMap((fact) => this.#markersOf(fact, reachedDay));
  }

  /** How it now reads: nothing if it is undone. */
  #markersOf({ placings, command }: Fact, reachedDay: number): string[] {
    const hasCome = ({ day }: Line) => command.type !== "note" || !!command.character || day <= reachedDay;
    return placings.filter((each) => stands(each) && hasCome(each)).map((each) => versionOf(each).marker);
  }

  #marker() {
    return `marker${this.#markers++}x`;
  }

  #send(type, fields, facts: Fact[], accepted: (outcome) => Line[]) {
    const reason = facts.length > 0 || type === "batch" ? this.#marker() : undefined;
    const outcome = attempt(this.table, [type, { ...(type !== "amend" && { note: reason }), ...fields }]);
    if (outcome) this.#entries.push({ id: outcome.entry, lines: accepted(outcome), facts, reason });
  }

  enter({ lines }) {
    const made = lines.map(({ example, character, secret }) => {
      const field = "text" in example ? "text" : "note";
      const who = "character" in example ? (character ?? "jepper") : example.type === "note" ? character : undefined;
      const name = example.type === "expose" ? this.#marker() : undefined;
      const hazard = name && { hazard: { id: name, name, kind: "disease", stages: STAGES } };
      return { field, name, command: { ...example, ...hazard, character: who, [field]: this.#marker(), secret } };
    });
    const commands = made.map(({ command }) => command);
    const [type, fields] = commands.length > 1 ? ["batch", { commands }] : [commands[0].type, commands[0]];
    const about: Fact[] = [];
    this.#send(type, fields, about, ({ events }) =>
      made.map(({ field, name, command }) => {
        const { id, day, secret } = events.find((event) => event[field] === command[field]);
        const placing = line({ id, day, marker: command[field] });
        // The cure of a secret is secret without being told.
        const enteredSecret = command.secret ?? !!secret;
        const fact = { field, name, command, enteredSecret, placings: [placing], disclosures: [] };
        for (const list of [this.#facts, about]) list.push(fact);
        return placing;
      }),
    );
  }

  disclose({ nth, placing }) {
    const fact = pick(this.#facts, nth);
    if (!fact) return;
    const hides = !isSecret(fact);
    this.#send(hides ? "hide" : "reveal", { event: pick(fact.placings, placing).id }, [fact], () => {
      fact.disclosures.push(line({ hides }));
      return fact.disclosures.slice(-1);
    });
  }

  amend({ nth, rewords, day }) {
    const fact = pick(this.#facts, nth);
    if (!fact) return;
    const placing = fact.placings.findLast(stands) ?? fact.placings[0];
    const marker = rewords ? this.#marker() : versionOf(placing).marker;
    const changes = { [fact.field]: marker, ...(day && { day: Math.min(day, this.#today) }) };
    this.#send("amend", { event: placing.id, with: changes }, [fact], ({ events: [{ id, day, amends }] }) => {
      const [version, undo] = [line({ id, day, marker }), line()];
      (amends ? placing.amendments : fact.placings).push(version);
      if (!amends) placing.undos.push(undo);
      return [version, undo];
    });
  }

  undo({ nth }) {
    const target = pick(this.#entries, nth);
    if (!target) return;
    this.#send("undo", { entry: target.id }, target.facts, () => {
      const strike = line();
      for (const each of target.lines.filter(stands)) each.undos.push(strike);
      return [strike];
    });
  }

  cure({ nth, isForAll }) {
    const exposure = pick(
      this.#facts.filter(({ name }) => name),
      nth,
    );
    if (!exposure) return;
    const whom = isForAll ? { party: "party" } : { character: exposure.command.character };
    this.#send("end-hazard", { ...whom, hazard: exposure.name }, [], () => [line()]);
  }

  /** A secret roll table, with a hazard of its own. An open one may lead to it. */
  keepTable({ every, isReachedFromOpen }) {
    const [id, hazard] = [this.#marker(), this.#marker()];
    const miles = every === "night" ? undefined : 0.5;
    const rows = [{ say: `{1d4} ${this.#marker()}`, expose: hazard, each: { damage: "1d4" }, miles, stop: true }];
    const define = (rollTable) => this.table.do("define-roll-table", { rollTable: { roll: "1d6", ...rollTable } });
    this.table.do("define-hazard", { hazard: { id: hazard, name: hazard, kind: "disease", stages: STAGES } });
    define({ id, name: id, every, shared: every === "dawn", secret: true, rows });
    // biome-ignore lint/suspicious/noThenProperty: it is a field of a row
    if (isReachedFromOpen) define({ id: "open", name: "Open", every: "night", rows: [{ say: "Dusk", then: id }] });
    if (!every) attempt(this.table, ["roll", { rollTable: id }]);
  }

  setOut() {
    attempt(this.table, [
      "set-journey",
      { to: "The Tower", legs: [{ miles: 7_654, terrain: "swamp" }], mayGetLost: true },
    ]);
  }

  /** Returns what the player is told, even if that is a refusal. */
  letPlay({ example: { type, ...fields } }) {
    const whose = "character" in fields || type === "note" ? { character: "jepper" } : {};
    try {
      return JSON.stringify(this.table.do(type, { ...fields, ...whose }, JEPPERS_PLAYER));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return JSON.stringify([error.message, error.remedy]);
    }
  }

  passTime({ isDay }) {
    const isOver = isDay && this.#today < LAST_DAY && attempt(this.table, ["pass-days", { days: 1 }]);
    if (isOver) this.#today++;
    else attempt(this.table, ["pass-rounds", { rounds: 2 }]);
  }
}
