// A day's rules are the settings that were last chosen by then, in the revision that held by then.
import {
  inRevision,
  memoized,
  type NewSettings,
  PRESETS,
  REVISION,
  type Rules,
  type StoredRules,
  settingsMissingFrom,
} from "@waybread/core";
import { founding } from "./campaign.ts";
import type { Journal } from "./journal.ts";
import { type RulesChange, startDayOf } from "./start-days.ts";
import type { Whose } from "./subjects.ts";

function firstRules(journal: Journal): StoredRules {
  return founding(journal)?.rules ?? PRESETS.adnd.rules;
}

export function firstRevision(journal: Journal): number {
  return firstRules(journal).revision ?? 1;
}

const withComing = memoized((first: StoredRules) =>
  memoized((takeUps: readonly NewSettings[]): readonly NewSettings[] => [
    ...takeUps,
    settingsMissingFrom(first, ...takeUps.flatMap(({ presets }) => presets)),
  ]),
);

/** The settings that are newer than the campaign: as its take-ups stored them, and as the next one will. */
export function newSettings(journal: Journal): readonly NewSettings[] {
  const takeUps = journal.ofType("revision-taken-up");
  return revisionTakenUp(journal) === REVISION ? takeUps : withComing(firstRules(journal))(takeUps);
}

function rulesIn(journal: Journal, stored: StoredRules, revision: number): Rules {
  return inRevision(stored, revision, newSettings(journal));
}

/** The rules as last set, in the newest revision. Some character may not have reached them yet. */
export function latestRules(journal: Journal): Rules {
  return rulesIn(journal, journal.ofType("rules-set").at(-1)?.rules ?? firstRules(journal), REVISION);
}

/** The newest revision that the campaign has begun with, or taken up. */
export function revisionTakenUp(journal: Journal): number {
  return journal.ofType("revision-taken-up").at(-1)?.revision ?? firstRevision(journal);
}

/** The first day after `day` on which a change of rules reaches someone; Infinity if none does. */
export function nextRulesDay(journal: Journal, whose: Whose, day: number): number {
  let next = Number.POSITIVE_INFINITY;
  for (const type of ["rules-set", "revision-taken-up", "rules-mended"] as const) {
    for (const change of journal.ofType(type)) {
      const start = startDayOf(journal, change, whose);
      if (start > day) next = Math.min(next, start);
    }
  }
  return next;
}

export function revisionOn(journal: Journal, whose: Whose, day: number): number {
  let revision = firstRevision(journal);
  if (revision === REVISION) return revision;
  for (const change of [...journal.ofType("revision-taken-up"), ...journal.ofType("rules-mended")]) {
    if (startDayOf(journal, change, whose) <= day) revision = Math.max(revision, change.revision);
  }
  return revision;
}

/** Whether anyone played a day by rules that have since been mended. */
export function hasUnmended(journal: Journal, day: number): boolean {
  if (firstRevision(journal) === REVISION) return false;
  return journal.subjects.everyone.some((subject) => revisionOn(journal, subject, day) < REVISION);
}

type Counts = (change: RulesChange) => boolean;

function chosenOn(journal: Journal, whose: Whose, day: number, counts?: Counts): StoredRules {
  const holds = (change: RulesChange): boolean =>
    startDayOf(journal, change, whose) <= day && counts?.(change) !== false;
  return journal.ofType("rules-set").findLast(holds)?.rules ?? firstRules(journal);
}

/** With `counts`, as they would be without the changes that fail it. */
export function rulesOn(journal: Journal, character: string, day: number, counts?: Counts): Rules {
  const whose: Whose = { kind: "character", id: character };
  return rulesIn(journal, chosenOn(journal, whose, day, counts), revisionOn(journal, whose, day));
}

/** For today and some days after it. By tomorrow, the next entry will have taken up the mended rules if that is due. */
export function rulesAhead(journal: Journal, whose: Whose, today: number, days: number): Rules[] {
  const isDue = revisionTakenUp(journal) < REVISION;
  return Array.from({ length: days + 1 }, (_, later) => {
    const revision = isDue && later > 0 ? REVISION : revisionOn(journal, whose, today + later);
    return rulesIn(journal, chosenOn(journal, whose, today + later), revision);
  });
}
