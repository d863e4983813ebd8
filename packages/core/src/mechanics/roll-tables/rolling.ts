// One roll on a table: which row comes up, and what that does.

import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Held } from "../../engine/day-log.ts";
import type { DayState } from "../../engine/day-state.ts";
import { calledAmong, type Defined } from "../../engine/definitions.ts";
import { occasionOf, originOf } from "../../model/event.ts";
import { fromThousandths, thousandths } from "../../model/needs.ts";
import type { Party } from "../../model/party.ts";
import { PROVISIONS } from "../../model/party.ts";
import { provisionText } from "../../model/units.ts";
import { aside, words } from "../../model/wording.ts";
import type { Hazard } from "../hazard-definition/definition.ts";
import { caseFrom } from "../hazards/case.ts";
import { exposeTo, usualLength } from "../hazards/exposure.ts";
import { hazardKind } from "../hazards/library.ts";
import { countOf, setCount } from "../items/counts.ts";
import { countText, kindCalled, kindsFor } from "../items/kinds.ts";
import { suffer } from "../outcomes/suffer.ts";
import { PLACE, TERRAIN } from "../rests/place.ts";
import { addToPacks } from "../supplies/packs.ts";
import { rollTableKind } from "./library.ts";
import { type Die, fitsIn, lineOf, rowFor, totalOf, type Where } from "./looking-up.ts";
import { keepResult, type Result } from "./results.ts";
import { exposureIn, type RollTable, type Row } from "./schema.ts";

const RULE = "roll-table";

/** Why tables are being rolled on. */
interface Occasion {
  /** What its dice are keyed to. */
  readonly cause: string;
  /** Sets it apart from the day's other occasions. */
  readonly moment: string;
  /** Those that a row can lead on to. */
  readonly tables: readonly Defined<RollTable>[];
  readonly atDawn?: boolean;
  readonly isShared?: boolean;
}

export function whereIs(dayState: DayState, party: Party): Where {
  return {
    terrain: TERRAIN.of(party),
    place: PLACE.of(party).name,
    // Only worked out for a table that asks.
    get season() {
      return dayState.dayLog.seasonOn(dayState.day);
    },
  };
}

export function isSheltered(party: Party): boolean {
  const { haven, sheltered = false } = PLACE.of(party);
  return haven || sheltered;
}

/** Adds to the packs, or takes what there is. Returns what that came to, in words. */
function stock(dayState: DayState, party: Party, name: string, { stock: amounts = {} }: Row, die: Die): string[] {
  const rules = dayState.rulesOf(party);
  const said: string[] = [];
  const say = (change: number, what: string): unknown =>
    change !== 0 && said.push(`${change < 0 ? "lose" : "gain"} ${what}`);
  for (const provision of PROVISIONS) {
    const amount = provision === "food" ? amounts.pounds : amounts.pints;
    if (amount === undefined || !rules) continue;
    const [rolled, held] = [totalOf(amount, `${name}, ${provision}`, die), dayState.current(party)[provision]];
    const change = held === null ? rolled : Math.max(rolled, -fromThousandths(held));
    if (held !== null) addToPacks(dayState, party, provision, thousandths(change));
    say(change, provisionText(Math.abs(change), provision, rules));
  }
  for (const [typed, amount] of Object.entries(amounts.items ?? {})) {
    const kind = kindCalled(kindsFor(dayState, party), typed);
    if (!kind) continue;
    const held = countOf(dayState.current(party), kind.id) ?? 0;
    const change = Math.max(totalOf(amount, `${name}, ${kind.many}`.slice(0, 150), die), -held);
    if (change !== 0) setCount(dayState, party, kind.id, held + change);
    say(change, countText(kind, Math.abs(change)));
  }
  return said;
}

/** The GM's own as they now stand, or else as the table found them. */
function hazardOf(party: Party, { hazards = [] }: Held & { hazards?: Hazard[] }, row: Row): Hazard | undefined {
  const stored = calledAmong(hazards, exposureIn(row)?.hazard ?? "");
  return stored && (hazardKind.heldBy(party).find(({ thing }) => thing.id === stored.id)?.thing ?? stored);
}

/** What a result does to one of the party. */
export function befall(dayState: DayState, who: CharacterInPlay, { name, text, row, hazard, origin }: Result): void {
  const { each } = row;
  if (each) who.because(origin, "each", () => suffer(who, each, { name, origin, rule: RULE }, text ?? name));
  if (!hazard || who.dead) return;
  // A hazard is known by its origin, and one occasion can bring several.
  let own = origin;
  for (let count = 2; caseFrom(who, own); count++) own = occasionOf(origin, count);
  exposeTo(dayState, who, { hazard, origin: own, for: exposureIn(row)?.for ?? usualLength(hazard) });
  who.examine(undefined, own);
}

/** Rolls on a table, and on any that it leads to. Returns whether a row came up. */
export function rollOn(dayState: DayState, party: Party, first: Defined<RollTable>, occasion: Occasion): boolean {
  const { cause, moment, tables, atDawn = false, isShared = false } = occasion;
  const library = tables.map(({ thing }) => thing);
  let hasResult = false;
  // A correction can undo the edit that broke a loop.
  const rolled = new Set([first]);
  let origin = cause;
  let isSecret = false;
  for (const { thing: table, event } of rolled) {
    const where = whereIs(dayState, dayState.current(party));
    if (!fitsIn(where, table.when)) break;
    if (table.secret && !isSecret && table !== first.thing) origin = occasionOf(originOf(event), dayState.day, moment);
    isSecret ||= table.secret === true;
    const about = {
      cause,
      origin: origin === cause ? undefined : origin,
      sharedAs: isShared ? first.thing.id : undefined,
    };
    const die: Die = (purpose, sides) => dayState.roll(party, { ...about, purpose, sides });
    const mainDie: Die = (purpose, sides) =>
      dayState.roll(party, { ...about, purpose, sides, isForeseen: table === first.thing });

    const row = rowFor(table, totalOf(table.roll ?? 0, table.name, mainDie), where);
    if (!row) break;

    const text = lineOf(table, row, die);
    const stocked = stock(dayState, party, table.name, row, die);
    const { id: rollTable, name } = table;
    const result = { rollTable, name, text, row, hazard: hazardOf(party, event, row), origin, atDawn, isShared };
    hasResult = true;
    keepResult(dayState, party, result);
    if (text || row.stop || stocked.length > 0) {
      const packs = aside(stocked.length > 0 && `they ${stocked.join(", and ")}`);
      const line = words(text ? `${name}: ${text}` : name, packs);
      dayState.report(line, { cause: origin, ...(row.stop && { stops: "if-asked" }) });
    }
    if (!atDawn) for (const who of dayState.living(dayState.current(party))) befall(dayState, who, result);

    if (row.then === undefined) break;
    const named = calledAmong(library, row.then);
    const next = tables.find(({ thing }) => thing === named);
    const missing = `${name} leads on to "${row.then}", and there is no such roll table`;
    if (next) rolled.add(next);
    else dayState.report(missing, { cause: origin, secret: true });
  }
  return hasResult;
}

type Due = Partial<Occasion> & Pick<Occasion, "moment">;

export function rollDue(dayState: DayState, party: Party, due: Defined<RollTable>, occasion: Due): void {
  const cause = occasionOf(originOf(due.event), dayState.day, occasion.moment);
  rollOn(dayState, party, due, { cause, tables: rollTableKind.heldBy(party), ...occasion });
}
