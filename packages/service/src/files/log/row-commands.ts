import { type Character, type CommandType, LIMITS, type Party, type Provision } from "@waybread/core";
import { type History, onlyParty, partyCalled, type Work } from "@waybread/projections";
import { at, unreadable } from "../fault.ts";
import type { Commands, Plan } from "../plan.ts";
import { oneLine } from "../table/grid.ts";
import { Row } from "../table/row.ts";
import { actionIn, type LogAction } from "./actions.ts";
import { refuseOtherSheets } from "./checks.ts";
import type { LogRow } from "./columns.ts";
import type { Dated } from "./days.ts";
import type { Happening } from "./happenings.ts";
import { Repeats, type Subjects } from "./repeats.ts";
import { charactersNamed, meansEveryone } from "./subjects.ts";

type Member = Pick<Character, "id" | "party">;

/** A log as small pieces of plain data. A happening comes after its rolls. */
export type LogItem =
  | Happening["rolls"][number]
  | (Omit<Happening, "action" | "rolls"> & { readonly type: CommandType | undefined })
  | (Dated & { readonly isCheck: true });

export function logCommands(plan: Plan, items: Iterable<LogItem>): Commands {
  return new RowCommands(plan).of(items);
}

/** Someone's orders from before a day on which they go without. */
interface SuspendedOrders extends Dated {
  readonly character: Character;
  readonly provisions: readonly Provision[];
}

/**
 * Turns what a log says into commands, letting each party's days pass between them. Each command is decided before the
 * next is made, so the rules say who is where, and who still lives.
 */
class RowCommands {
  readonly #repeats: Repeats;
  #suspended: SuspendedOrders[] = [];

  constructor(private readonly plan: Plan) {
    this.#repeats = new Repeats(plan);
  }

  get #history(): History {
    return this.plan.view.history;
  }

  get #everyone(): (Member & { readonly name: string })[] {
    return this.#history.characters().map(({ id, profile: { name }, party }) => ({ id, name, party }));
  }

  *of(items: Iterable<LogItem>): Commands {
    const [checks, rolls]: [Dated[], Happening["rolls"]] = [[], []];
    for (const serialized of items) {
      const item = { ...serialized, row: Row.revived(serialized.row) };
      if ("face" in item) rolls.push(item);
      else if ("isCheck" in item) checks.push(item);
      else yield* this.#enter({ ...item, rolls: rolls.splice(0), action: item.type && actionIn(item.type).action });
      yield;
    }
    yield* this.#resumeOrders(Number.POSITIVE_INFINITY);
    if (this.plan.places.length === 0)
      unreadable(this.#repeats.hasSkipped ? "All of this log was brought in before." : "Nothing happens in this log.");
    for (const check of checks) yield* refuseOtherSheets(this.plan, check);
  }

  *#enter(happening: Happening): Commands {
    yield* this.#resumeOrders(happening.day);
    const { action, row } = happening;
    const subjects = yield* this.#subjects(happening);
    if (!action || (yield* this.#repeats.skips(happening, subjects))) return;
    for (const fields of yield* this.#fieldsOf(happening, action, subjects))
      yield this.plan.command(row.place("action"), fields);
  }

  /** Whom a row is about, once their days have passed up to it. */
  *#subjects(happening: Happening): Commands<Subjects> {
    const { row, day, action, fields } = happening;
    const { type, shape = { party: true } } = action ?? {};
    const who = type === "add-character" ? undefined : happening.who;
    if (who === undefined && action?.needsCharacter)
      row.refuse("character", 'Say who: a name, several, or "everyone".');
    const members = who === undefined ? [] : yield* this.#members(happening, who);

    const isAboutThem = who !== undefined && ("characters" in shape || "character" in shape);
    const hasParty = "party" in shape && fields.party !== null && (!isAboutThem || type === "join" || type === "split");
    const party = hasParty ? this.#party(row, type === "join" ? undefined : members[0]).id : undefined;
    for (const id of new Set([party, ...members.map((member) => member.party)])) yield* this.#catchUp({ row, day }, id);
    return { party, characters: isAboutThem ? members.map(({ id }) => id) : undefined };
  }

  *#members({ row, day }: Dated, who: string): Commands<Member[]> {
    const everyone = this.#everyone;
    if (!meansEveryone(everyone, who)) return at(row.place("character"), () => charactersNamed(everyone, who));
    const { id, name } = this.#party(row);
    // Who is alive is known only once the days before have passed.
    yield* this.#catchUp({ row, day }, id);
    const then = this.#history.partyTrack(id).at(day);
    const living = (then ? this.#history.members(then, day) : []).filter(({ condition }) => !condition.dead);
    return living.length > 0 ? living : row.refuse("character", `Nobody alive is with ${name} on day ${day}.`);
  }

  #party(row: LogRow, member?: Member): Party {
    const history = this.#history;
    const named = row.read("party", (cell) => partyCalled(history, oneLine(cell).slice(0, LIMITS.nameLength)));
    const usual = member?.party ?? this.plan.query.party;
    return named ?? at(row.place("party"), () => (usual ? partyCalled(history, usual) : onlyParty(history)));
  }

  *#catchUp({ row, day }: Dated, id: string | null | undefined): Commands {
    const party = id ? this.#history.partyWithId(id) : undefined;
    if (!party || party.mergedInto !== null) return;
    const from = this.#history.partyClock(party);
    if (from >= day) return;
    if (day - from > LIMITS.daysPerCommand) {
      const leap = `Day ${day} is over ${LIMITS.daysPerCommand} days after day ${from}, where ${party.name} is.`;
      row.refuse("day", `${leap} Check the calendar's start date, and that the spreadsheet shows dates as dates.`);
    }
    this.plan.findings.assumed.add("Days pass between rows, with meals by the party's standing orders", party.name);
    yield this.plan.command(row.place("day"), { type: "pass-days", party: party.id, days: day - from });
    const reached = this.#history.partyClock(party);
    if (reached < day) row.refuse("day", `Time stops for ${party.name} on day ${reached}, short of day ${day}.`);
  }

  /** One command, or one for each character where a command takes only one. */
  *#fieldsOf(
    happening: Happening,
    { type, shape }: LogAction,
    { party, characters }: Subjects,
  ): Work<Record<string, unknown>[]> {
    const { row, day, fields: own, without } = happening;
    const fields: Record<string, unknown> = { type, day: "day" in shape ? day : undefined, ...own };
    if (party !== undefined) fields.party = party;
    // On a party's own day a row is entered as at the table, since naming the day can mean its dawn.
    const isToday = party !== undefined && this.#history.partyClock(partyCalled(this.#history, party)) === day;
    if (isToday && !characters && "before" in shape && type !== "merge") fields.day = undefined;
    const newcomer = type === "add-character" ? row.cells.character : type === "form-party" && row.cells.party;
    if (newcomer) fields[own.name === undefined ? "name" : "id"] = oneLine(newcomer);
    // A character with no party is in town, but any other command simply has none.
    if (type !== "add-character") fields.party ??= undefined;
    if (type === "set-rules") {
      // They hold from wherever the rows above have brought each party.
      fields.day = undefined;
      this.plan.findings.assumed.add("The campaign takes the log's rules", row.name);
    }
    if (happening.rolls.length > 0) fields.dice = yield* this.#dice(happening);
    for (const id of without ? (characters ?? []) : []) {
      const character = this.#history.characterTrack(id).at(day);
      if (character && without) this.#suspended.push({ row, day, character, provisions: without });
    }
    if (!characters) return [fields];
    if ("characters" in shape) return [{ ...fields, characters }];
    return characters.map((character) => ({ ...fields, character }));
  }

  *#dice({ rolls, action, row: above }: Happening): Work<Record<string, number[]>> {
    const everyone = this.#everyone;
    const dice = new Map<string, number[]>();
    for (const { row, face } of rolls) {
      // Someone who is only now added cannot be looked up.
      const isNew = action?.type === "add-character" && row.cells.character === above.cells.character;
      const idsIn = (cell: string): string[] => (isNew ? [cell] : charactersNamed(everyone, cell).map(({ id }) => id));
      const [id = "", another] = row.read("character", idsIn) ?? [];
      if (another) row.refuse("character", "A roll is for one character.");
      const faces = dice.get(id) ?? [];
      faces.push(face);
      dice.set(id, faces);
      yield;
    }
    return Object.fromEntries(dice);
  }

  /** Going without lasts one day: that day ends, and the old orders hold again from the next. */
  *#resumeOrders(today: number): Commands {
    const over = this.#suspended.filter(({ day }) => day < today);
    this.#suspended = this.#suspended.filter(({ day }) => day >= today);
    // Latest first, so that of two rows on one day the orders from before both are the ones that last.
    for (const { row, day, character, provisions } of over.toReversed()) {
      const party = this.#history.characterTrack(character.id).at(day)?.party;
      if (!party) row.refuse("character", `${character.profile.name} is in town on day ${day}, where all are fed.`);
      yield* this.#catchUp({ row, day: day + 1 }, party);
      const orders = provisions.map((provision) => [provision, character.orders[provision] ?? "party"]);
      const fields = { type: "set-orders", character: character.id, day: day + 1, ...Object.fromEntries(orders) };
      yield this.plan.command(row.place("action"), fields);
    }
  }
}
