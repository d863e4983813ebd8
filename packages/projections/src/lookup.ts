import {
  type Around,
  type Character,
  daysText,
  dayText,
  LIMITS,
  type Named,
  type Party,
  readDay,
} from "@waybread/core";
import { distance } from "fastest-levenshtein";
import type { History } from "./history.ts";
import { additions, calendarOf } from "./journal/campaign.ts";
import { Refusal, type RefusalKind, refuse } from "./refusal.ts";

/** Without case or accents, and with the apostrophe that a keyboard has. */
export function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'").toLowerCase();
}

/** Finds a thing by its id or its name, or refuses with the nearest one. */
export function pick<Thing extends Named>(
  what: string,
  typed: string,
  among: readonly Thing[],
  kind: RefusalKind,
): Thing {
  const wanted = folded(typed);
  const exact = among.filter(({ id }) => id === typed);
  const matches =
    exact.length > 0 ? exact : among.filter(({ id, name }) => [id, name].some((each) => folded(each) === wanted));
  const [match, another] = matches;
  if (match && !another) return match;
  if (match)
    throw new Refusal(
      kind,
      `More than one ${what} is called "${typed}": say ${matches.map(({ id }) => id).join(" or ")}.`,
    );

  const gap = (text: string): number => (folded(text).startsWith(wanted) ? 0.5 : distance(wanted, folded(text)));
  const [nearest] = among
    .map(({ id, name }) => ({ id, gap: Math.min(gap(id), gap(name)) }))
    .filter((each) => each.gap <= Math.max(1, wanted.length / 3))
    .sort((one, other) => one.gap - other.gap);
  throw new Refusal(kind, `There is no ${what} "${typed}".${nearest ? ` Did you mean "${nearest.id}"?` : ""}`);
}

/** As they now stand. */
export function characterCalled(history: History, typed: string, kind: RefusalKind = "impossible"): Character {
  const known = additions(history.journal).has(typed) && history.characterTrack(typed).present;
  if (known) return known;
  const all = history.characters().map((thing) => ({ id: thing.id, name: thing.profile.name, thing }));
  return pick("character", typed, all, kind).thing;
}

/** As it now stands. */
export function partyCalled(history: History, typed: string, kind: RefusalKind = "impossible"): Party {
  const known = history.partyWithId(typed);
  if (known) return known;
  const open = history.parties().filter(({ mergedInto }) => mergedInto === null);
  // An expedition often has the name of one that has come home.
  const out = open.filter(({ name, members }) => members.length > 0 && folded(name) === folded(typed));
  return pick("party", typed, out.length > 0 ? out : open, kind);
}

/** Those with members or, if none has any, the oldest. */
export function partiesAfield(history: History): Party[] {
  const open = history.parties().filter(({ mergedInto }) => mergedInto === null);
  const afield = open.filter(({ members }) => members.length > 0);
  return afield.length > 0 ? afield : open.slice(0, 1);
}

/** The party that is meant when none is named, while only one has members. */
export function onlyParty(history: History): Party {
  const afield = partiesAfield(history);
  const [only, another] = afield;
  return only && !another ? only : refuse(`Say which party: ${afield.map(({ id }) => id).join(", ")}.`);
}

function isDay(day: number): boolean {
  return Number.isInteger(day) && day >= 1 && day <= LIMITS.day;
}

/** A day given as its number or as a date. A date with no year is the nearest to the latest day, unless told otherwise. */
export function dayCalled(
  history: History,
  typed: number | string,
  kind: RefusalKind = "malformed",
  near?: Around,
): number {
  if (typeof typed === "number" && isDay(typed)) return typed;
  const around = near ?? { near: history.latestDay() };
  const calendar = calendarOf(history.journal);
  const day = typeof typed === "number" ? typed : readDay(calendar, typed, around);
  if (day === undefined) {
    const dates = calendar ? `, or a date such as "${dayText(calendar, around.near)}"` : "";
    throw new Refusal("malformed", `"${typed}" is not a day. Give its number${dates}.`);
  }
  if (isDay(day)) return day;
  if (typeof typed === "number" || /^\d+$/.test(typed) || !calendar)
    throw new Refusal("malformed", `Days run from 1 to ${LIMITS.day}, and ${typed} is not among them.`);
  throw new Refusal(kind, `The campaign runs from ${daysText(calendar, 1, LIMITS.day)}, and ${typed} is outside that.`);
}

/** An id made from a name, and not yet taken. */
export function idFor(name: string, isTaken: (id: string) => boolean): string {
  const words = folded(name).match(/[\p{L}\p{N}]+/gu) ?? ["unnamed"];
  const stem = [...words.join("-")]
    .slice(0, LIMITS.idLength / 2 - 4)
    .join("")
    .normalize();
  let id = stem;
  for (let count = 2; isTaken(id); count++) id = `${stem}-${count}`;
  return id;
}
