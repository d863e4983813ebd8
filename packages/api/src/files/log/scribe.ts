import { LIMITS } from "@waybread/core";
import { at, quoted, unreadable } from "../fault.ts";
import type { Plan, Step } from "../plan.ts";
import { keyOf, oneLine } from "../table/grid.ts";
import { wholeIn } from "../table/numbers.ts";
import { type Action, actionIn } from "./actions.ts";
import type { LogRow } from "./columns.ts";
import type { Dated } from "./days.ts";
import { ownFields } from "./own-fields.ts";
import { type Marching, type Member, Whereabouts } from "./whereabouts.ts";

type Fields = Record<string, unknown>;

const LATER_RULES =
  "The rules change as each party and character then stands, so check any sheet that was corrected across the change";

/** Turns a log's rows into commands, letting each party's days pass between them. */
export class Scribe {
  readonly #where: Whereabouts;
  #latest: Step | undefined;

  constructor(private readonly plan: Plan) {
    this.#where = new Whereabouts(plan.view);
  }

  enter({ row, day }: Dated): void {
    const { action, note, amount } = row.cells;
    if (action === undefined && amount !== undefined) row.refuse("action", "The action is missing.");
    if (action === undefined && note === undefined) this.#catchUp(row, day, [this.#party(row, this.#members(row)[0])]);
    else if (["roll", "rolled"].includes(keyOf(action ?? ""))) this.#roll(row);
    else this.#command(row, day);
  }

  #command(row: LogRow, day: number): void {
    const { action, words } = row.read("action", actionIn) ?? actionIn("note");
    const { type, shape } = action;
    const own = ownFields(row, action, words);
    const fields: Fields = {
      type,
      day: "day" in shape ? day : undefined,
      ...own,
      ...this.#subjects(row, day, action, own),
    };
    // A character with no party is in town, and a note with none is the world's.
    if (type === "note") fields.party ??= undefined;
    if (type === "set-rules") {
      // They hold from wherever the rows above have brought each party.
      fields.day = undefined;
      this.plan.findings.assumed.add(this.#latest ? LATER_RULES : "The campaign takes the log's rules", row.name);
    }
    const command = this.plan.add(row.spot("action"), fields);
    at(row.spot("action"), () => this.#where.follow(command));
    this.#latest = command;
  }

  /** Whom a row is about, by id, once their days have passed up to it. */
  #subjects(row: LogRow, day: number, { type, shape }: Action, own: Fields): Fields {
    const subjects: Fields = {};
    const newcomer = type === "add-character" ? row.cells.character : type === "form-party" && row.cells.party;
    if (newcomer) subjects[own.name === undefined ? "name" : "id"] = oneLine(newcomer);

    const isNamed = row.cells.character !== undefined && type !== "add-character";
    const members = isNamed ? this.#members(row) : [];
    const isAboutThem = isNamed && "characters" in shape;
    if (isAboutThem) subjects.characters = members.map(({ id }) => id);
    else if ("character" in shape && !("party" in shape))
      row.refuse("character", 'Say who: a name, several, or "everyone".');

    const hasParty = "party" in shape && own.party !== null && (!isAboutThem || type === "join" || type === "split");
    const party = hasParty ? this.#party(row, type === "join" ? undefined : members[0]) : undefined;
    if (party) subjects.party = party.id;
    this.#catchUp(row, day, [party, ...members.map((member) => member.party)]);
    return subjects;
  }

  #members(row: LogRow): Member[] {
    return row.read("character", (cell) => this.#where.members(oneLine(cell), () => this.#party(row))) ?? [];
  }

  #party(row: LogRow, member?: Member): Marching {
    const named = row.read("party", (cell) => this.#where.party(oneLine(cell))) ?? member?.party;
    if (named) return named;
    if (this.plan.query.party !== undefined) return this.#where.party(this.plan.query.party);
    const { afield } = this.#where;
    const [only, another] = afield;
    return only && !another ? only : row.refuse("party", `Say which party: ${afield.map(({ id }) => id).join(", ")}.`);
  }

  #catchUp(row: LogRow, day: number, parties: readonly (Marching | undefined)[]): void {
    for (const party of parties) {
      if (!party || party.day >= day) continue;
      const days = day - party.day;
      if (days > LIMITS.daysPerCommand) {
        const leap = `Day ${day} is over ${LIMITS.daysPerCommand} days after day ${party.day}, where ${party.name} is.`;
        row.refuse("day", `${leap} Check the calendar's start date, and that the spreadsheet shows dates as dates.`);
      }
      this.plan.findings.assumed.add("Days pass between rows, with meals by the party's standing orders", party.name);
      this.#where.follow(this.plan.add(row.spot("day"), { type: "pass-days", party: party.id, day: party.day, days }));
    }
  }

  /** A die goes to the command of the row above. */
  #roll(row: LogRow): void {
    const [member, another] = this.#members(row);
    const face = row.read("amount", (cell) => {
      const number = wholeIn(cell, row.mark) ?? 0;
      return number >= 1 ? number : unreadable(`${quoted(cell)} is no face of a die.`);
    });
    const command = this.#latest;
    if (!command || !member || another || !face)
      row.refuse("action", "A roll needs one character, its face as the amount, and the row that called for it above.");
    const earlier = Object.entries(command.dice ?? {}).find(([id]) => id === member.id)?.[1];
    if (earlier) earlier.push(face);
    else command.dice = { ...command.dice, [member.id]: [face] };
  }
}
