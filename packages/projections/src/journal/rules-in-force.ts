import { type EventOf, PRESETS, type Rules, rulesFrom } from "@waybread/core";
import { additions, founding } from "./campaign.ts";
import type { Journal } from "./journal.ts";

type RulesSet = EventOf<"rules-set">;

const startDays = new WeakMap<RulesSet, Map<string, number>>();

function firstRules(journal: Journal): Rules {
  return rulesFrom(founding(journal)?.rules ?? PRESETS.adnd.rules);
}

/** The rules as last set, which some character may not have reached yet. */
export function latestRules(journal: Journal): Rules {
  const latest = journal.ofType("rules-set").at(-1);
  return latest ? rulesFrom(latest.rules) : firstRules(journal);
}

/** The day from which a change of rules holds for a character. */
export function startDayOf(journal: Journal, change: RulesSet, character: string): number {
  const days = startDays.get(change) ?? new Map(change.characterDays.map(({ id, day }) => [id, day]));
  startDays.set(change, days);
  const known = days.get(character);
  if (known !== undefined) return known;
  const added = additions(journal).get(character);
  if (!added) return Number.POSITIVE_INFINITY;
  return change.partyDays.find(({ id }) => id === added.party)?.day ?? 0;
}

export function rulesOn(journal: Journal, character: string, day: number): Rules {
  const changes = journal.ofType("rules-set");
  if (changes.length === 0) return firstRules(journal);
  const latest = changes.findLast((change) => startDayOf(journal, change, character) <= day);
  return latest ? rulesFrom(latest.rules) : firstRules(journal);
}
