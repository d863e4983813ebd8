// One roll on a table: which row comes up, and what that does.

import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Held } from "../../engine/day-log.ts";
import type { DayState } from "../../engine/day-state.ts";
import { calledAmong, type Defined } from "../../engine/definitions.ts";
import { type AnyEvent, occasionOf, originOf } from "../../model/event.ts";
import { fromThousandths } from "../../model/needs.ts";
import type { Party } from "../../model/party.ts";
import { provisionText } from "../../model/units.ts";
import { aside, words } from "../../model/wording.ts";
import type { Hazard } from "../hazard-definition/definition.ts";
import { caseFrom } from "../hazards/case.ts";
import { exposeTo, usualLength } from "../hazards/exposure.ts";
import { hazardKind } from "../hazards/library.ts";
import { countOf } from "../items/counts.ts";
import { countText, kindCalled, kindsFor } from "../items/kinds.ts";
import { suffer } from "../outcomes/suffer.ts";
import { PLACE, TERRAIN } from "../rests/place.ts";
import { stock as stocking } from "../supplies/counting.ts";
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

function addToPacks(dayState: DayState, party: Party, amounts: object): void {
  stocking.play?.(dayState.current(party), amounts as AnyEvent, dayState);
}

/** Adds to the packs, or takes what there is. Returns what that came to, in words. */
function stock(
  dayState: DayState,
  party: Party,
  { name }: RollTable,
  { stock: amounts = {} }: Row,
  die: Die,
): string[] {
  const rules = dayState.rulesOf(party);
  const said: string[] = [];
  const say = (change: number, what: string): unknown =>
    change !== 0 && said.push(`${change < 0 ? "lose" : "gain"} ${what}`);
  for (const [field, provision] of [
    ["pounds", "food"],
    ["pints", "water"],
  ] as const) {
    const amount = amounts[field];
    if (amount === undefined || !rules) continue;
    const [rolled, held] = [totalOf(amount, `${name}, ${provision}`, die), dayState.current(party)[provision]];
    const change = held === null ? rolled : Math.max(rolled, -fromThousandths(held));
    if (held !== null) addToPacks(dayState, party, { [field]: change });
    say(change, provisionText(Math.abs(change), provision, rules));
  }
  for (const [typed, amount] of Object.entries(amounts.items ?? {})) {
    const kind = kindCalled(kindsFor(dayState, party), typed);
    if (!kind) continue;
    const held = countOf(dayState.current(party), kind.id) ?? 0;
    const change = Math.max(totalOf(amount, `${name}, ${kind.many}`.slice(0, 150), die), -held);
    if (change !== 0) addToPacks(dayState, party, { items: { [kind.id]: change } });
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
  const results: Result[] = [];
  // A correction can undo the edit that broke a loop.
  const rolled = new Set([first]);
  let origin = cause;
  let isSecret = false;
  for (const { thing: table, event } of rolled) {
    const where = whereIs(dayState, dayState.current(party));
    if (!fitsIn(where, table.when)) break;
    if (table.secret && !isSecret && table !== first.thing) origin = occasionOf(originOf(event), dayState.day, moment);
    isSecret ||= table.secret === true;
    const die = (purpose: string, sides: number, isForeseen?: boolean): number =>
      dayState.roll(party, {
        cause,
        origin: origin === cause ? undefined : origin,
        purpose,
        sides,
        isForeseen,
        sharedAs: isShared ? first.thing.id : undefined,
      });

    const total =
      table.roll === undefined
        ? 0
        : totalOf(table.roll, table.name, (purpose, sides) => die(purpose, sides, table === first.thing));
    const row = rowFor(table, total, where);
    if (!row) break;

    const text = lineOf(table, row, die);
    const stocked = stock(dayState, party, table, row, die);
    const { id: rollTable, name } = table;
    const result = { rollTable, name, text, row, hazard: hazardOf(party, event, row), origin, atDawn, isShared };
    results.push(result);
    keepResult(dayState, party, result);
    if (text || row.stop || stocked.length > 0) {
      const line = words(
        text ? `${name}: ${text}` : name,
        aside(stocked.length > 0 && `they ${stocked.join(", and ")}`),
      );
      dayState.report(line, { cause: origin, ...(row.stop && { stops: "if-asked" }) });
    }
    if (!atDawn) for (const who of dayState.living(dayState.current(party))) befall(dayState, who, result);

    if (row.then === undefined) break;
    const nextId = calledAmong(
      tables.map(({ thing }) => thing),
      row.then,
    )?.id;
    const next = tables.find(({ thing }) => thing.id === nextId);
    if (next) rolled.add(next);
    else
      dayState.report(`${name} leads on to "${row.then}", and there is no such roll table`, {
        cause: origin,
        secret: true,
      });
  }
  return results.length > 0;
}

/** A table that has fallen due. `moment` tells that time from the day's others. */
export function rollDue(
  dayState: DayState,
  party: Party,
  due: Defined<RollTable>,
  moment: string,
  more: Partial<Occasion> = {},
): void {
  const cause = occasionOf(originOf(due.event), dayState.day, moment);
  rollOn(dayState, party, due, { cause, moment, tables: rollTableKind.heldBy(party), ...more });
}
