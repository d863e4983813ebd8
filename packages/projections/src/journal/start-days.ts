// From which day a change of rules, or of their revision, holds for each character and party.
import type { EventOf, GameEvent } from "@waybread/core";
import { additions } from "./campaign.ts";
import type { Journal } from "./journal.ts";
import type { Subject } from "./subjects.ts";

/** A change that reaches everyone on a day of their own. */
export type DatedChange = EventOf<"rules-set" | "revision-taken-up">;
export type RulesChange = DatedChange | EventOf<"rules-mended">;
export type DayFor = DatedChange["partyDays"][number];

type StartDays = Readonly<Record<Subject["kind"], Map<string, number>>>;

/** By the list of redatings, which is another whenever they change. */
const remembered = new WeakMap<object, WeakMap<DatedChange, StartDays>>();

export function isRulesChange(event: GameEvent): event is RulesChange {
  return event.type === "rules-set" || event.type === "revision-taken-up" || event.type === "rules-mended";
}

export function datedChanges(journal: Journal): DatedChange[] {
  return [...journal.ofType("rules-set"), ...journal.ofType("revision-taken-up")];
}

/** As the change gave them, and corrections have since moved them. */
export function storedStartDays(journal: Journal, change: DatedChange): StartDays {
  const redatings = journal.ofType("rules-redated");
  const byChange = remembered.get(redatings) ?? new WeakMap<DatedChange, StartDays>();
  const known = byChange.get(change);
  if (known) return known;
  const versions = [change, ...redatings.filter((each) => each.change === change.id)];
  const days = (list: "characterDays" | "partyDays"): Map<string, number> =>
    new Map(versions.flatMap((version) => version[list].map(({ id, day }) => [id, day] as const)));
  const found = { character: days("characterDays"), party: days("partyDays") };
  remembered.set(redatings, byChange.set(change, found));
  return found;
}

/** Someone who came later goes by the party that they came to. */
export function startDayOf(journal: Journal, change: RulesChange, { kind, id }: Pick<Subject, "kind" | "id">): number {
  if (change.type === "rules-mended") return change.day;
  const stored = storedStartDays(journal, change)[kind].get(id);
  if (stored !== undefined) return stored;
  let party: string | null | undefined;
  if (kind === "character") party = additions(journal).get(id)?.party;
  // Those who split off on the day of a take-up finish that day as they began it.
  else if (change.type === "revision-taken-up") party = splitFrom(journal, id);
  return party ? startDayOf(journal, change, { kind: "party", id: party }) : 1;
}

const parentsAmong = new WeakMap<object, Map<string, string>>();

function splitFrom(journal: Journal, party: string): string | undefined {
  const splits = journal.ofType("party-split");
  const parents = parentsAmong.get(splits) ?? new Map(splits.map((split) => [split.into, split.party]));
  parentsAmong.set(splits, parents);
  return parents.get(party);
}
