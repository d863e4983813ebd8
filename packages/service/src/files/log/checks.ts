// The rows by which a log that Waybread wrote shows that it has played back to the same sheets.
import { COMMAND_BY_TYPE } from "@waybread/core";
import { characterCalled, type History, parsed, sheet, type Viewpoint, type Work } from "@waybread/projections";
import * as z from "zod";
import { hash } from "#platform";
import { at, choiceOf, quoted, unreadable } from "../fault.ts";
import { type Scope, stretches } from "../out/pieces.ts";
import { figuresOf } from "../out/sheets-csv.ts";
import type { Plan } from "../plan.ts";
import type { ReadContext } from "../read-context.ts";
import type { Dated } from "./days.ts";
import type { LogLine } from "./log-lines.ts";
import { fieldsInJson } from "./own-fields.ts";

/** The action of a row that says what the rows above it must come to. */
export const CHECK = "check";
/** The header that only a log written by Waybread has. */
export const IN_WORDS = "In words";
const DAYS_PER_CHECK = 500;
const DIGEST_LENGTH = 6;

/**
 * A short digest of someone's sheet on a day, or null if they have not lived that day. A figure that is 0 or empty is
 * left out, so that a mechanic that is added later changes no digest.
 */
function sheetDigest(view: Viewpoint, character: string, day: number): string | null {
  const then = view.history.characterTrack(character).at(day) && sheet(view, character, { day });
  if (!then || then.day < day) return null;
  const figures = figuresOf(then).filter(([, cell]) => cell);
  const text = JSON.stringify([then.name, then.party, ...figures.map(String).sort()]);
  return hash("sha256", text).slice(0, DIGEST_LENGTH);
}

type Stretch = Scope & { readonly character: string };

export function checkOf(view: Viewpoint, { character, from, to, party }: Stretch): LogLine[] {
  // By the day from which each holds.
  const sheets: Record<number, string | null> = {};
  let [above, last]: [string | null, number] = [null, 0];
  for (let day = from; day <= to; day++) {
    const isOurs = !party || view.history.characterTrack(character).at(day)?.party === party.id;
    const digest = isOurs ? sheetDigest(view, character, day) : null;
    if (digest !== above) sheets[day] = digest;
    above = digest;
    if (digest) last = day;
  }
  const sentence = `An import checks ${view.history.characterName(character)}'s sheets against this`;
  return last === 0 ? [] : [{ day: last, action: CHECK, character, fields: { sheets }, sentence }];
}

/** A log ends with a check of each character, for each stretch of days. */
export function checkedStretches(history: History, scope: Scope): Stretch[] {
  return history.characters().flatMap((character) => {
    // Days in town pass only when someone sets out again, which may be in a later part of the log.
    const then = history.characterTrack(character.id).at(scope.to);
    const isWaiting = scope.to < history.latestDay() && then?.party === null;
    const last = Math.min(isWaiting ? then.inTownSince - 1 : scope.to, history.clockOf(character));
    const each = { party: scope.party, character: character.id };
    return stretches(scope.from, last, DAYS_PER_CHECK).map(([from, to]) => ({ ...each, from, to }));
  });
}

const checkFields = z.object({ sheets: z.record(z.string(), z.string().nullable()) });

const CHOICE = choiceOf("checks", "Sheets that come out differently", { ignore: "Bring the log in all the same" });
const ADVICE =
  "Its rows may have been changed, or lack the GM's secrets, or come from corrections or older rules that cannot be played again. A whole ledger is always exact.";
const ONLY_IN_A_LEDGER =
  "a party's dice, roll tables, journeys and meters are only in the whole ledger. Save the ledger, and restore that.";
const UNCHECKED =
  "The log ends without its checks, so its sheets may come out differently. It was cut short, or written by Waybread 1.0.0 under rules that have since been mended. A whole ledger is always exact.";

/** What a log that Waybread wrote is read back with. The list is closed: the whole ledger carries everything. */
export const READ_BACK: ReadonlySet<string> = new Set(
  `pass-days pass-hours pass-turns pass-minutes pass-rounds add-character form-party join split merge set-orders
  edit-character leave rename-party return-to-town retire unretire start-session end-session pin-brief eat drink
  set-supplies stock pack refill use define-item goodberry create-food-and-water forage set-foraging light douse remind
  end-reminder lose-breath regain-breath seal unseal poison treat-poison afflict cure disbelieve damage heal kill revive
  drain-levels restore-levels damage-ability restore-ability quaff start-encounter end-encounter exert set-place rest
  define-hazard remove-hazard expose end-hazard adjust note set-rules set-calendar undo-day`.split(/\s+/),
);

export function isCheck({ row }: Dated): boolean {
  return row.hasColumn("fields") && row.cells.action?.toLowerCase() === CHECK;
}

/** Only a character's dice are read back. */
function isNotReadBack({ row }: Dated): boolean {
  const { action = "", character } = row.cells;
  // A row that the GM has added may name its action in any words.
  return action === "roll" ? character === undefined : COMMAND_BY_TYPE.has(action) && !READ_BACK.has(action);
}

/**
 * Refuses a log that Waybread wrote if it cannot be shown to play back: it has a row that is not read back, or lacks the
 * check of nobody that has ended every log since release 1.0.0.
 */
export function refuseUnchecked({ query, findings }: ReadContext, rows: readonly Dated[]): void {
  const last = rows.at(-1)?.row;
  if (!last?.hasHeader(IN_WORDS) || !last.hasColumn("fields")) return;
  const unread = rows.find(isNotReadBack)?.row;
  unread?.refuse("action", `A log cannot bring back ${quoted(unread.cells.action ?? "")}: ${ONLY_IN_A_LEDGER}`);
  if (query.checks === "ignore") findings.ignored.add("The check that the sheets come out as they were");
  else if (!rows.some((each) => isCheck(each) && each.row.cells.character === undefined))
    at(last.place(), () => unreadable(UNCHECKED, CHOICE));
}

/** Refuses a log that Waybread wrote, if playing it has not given the sheets that it was written from. */
export function* refuseOtherSheets({ view, query }: Plan, { row, day: last }: Dated): Work {
  const named = row.cells.character;
  if (query.checks === "ignore" || named === undefined) return;
  const { id, profile } = at(row.place(), () => characterCalled(view.history, named.slice(0, 200)));
  const { sheets } = at(row.place(), () => parsed(checkFields, row.read("fields", fieldsInJson)));
  let expected: string | null = null;
  for (let day = Math.max(1, last - DAYS_PER_CHECK + 1); day <= last; day++) {
    expected = sheets[day] === undefined ? expected : (sheets[day] ?? null);
    if (expected && sheetDigest(view, id, day) !== expected) {
      const fault = `${profile.name}'s sheet on day ${day} is not the one that this log was written from. ${ADVICE}`;
      at(row.place(), () => unreadable(fault, CHOICE));
    }
    yield;
  }
}
