// From which day a change of rules, of their revision, or of a definition holds for each character and party.
import { type ActionEventType, type EventOf, type GameEvent, memoized, originOf, RULEBOOK } from "@waybread/core";
import { additions } from "./campaign.ts";
import type { Journal } from "./journal.ts";
import type { Whose } from "./subjects.ts";

/** An event that defines or removes something of the GM's own. */
export type Definition = Extract<GameEvent, { type: ActionEventType }> & Partial<StartDays>;
export type RulesChange = EventOf<"rules-set" | "revision-taken-up" | "rules-mended">;
/** A change that reaches everyone on a day of their own. */
export type DatedChange = EventOf<"rules-set" | "revision-taken-up"> | Definition;
export type StartDays = Pick<EventOf<"rules-set">, "characterDays" | "partyDays">;
export type DayFor = StartDays["partyDays"][number];

interface DaysById extends Readonly<Record<Whose["kind"], Map<string, number>>> {
  /** It holds for all from the latest of the parties' days. */
  readonly together: boolean;
}

export function isDefinition(event: Pick<GameEvent, "type">): event is Definition {
  return RULEBOOK.actionFor(event)?.timing !== undefined;
}

/** Whether its days are those of each one's next dawn. Otherwise they play their open day again, from its dawn. */
export function isFromNextDawn(change: Pick<GameEvent, "type">): boolean {
  return change.type !== "rules-set" && !RULEBOOK.actionFor(change)?.timing?.replaysToday;
}

export function isRulesChange(event: GameEvent): event is RulesChange {
  return event.type === "rules-set" || event.type === "revision-taken-up" || event.type === "rules-mended";
}

const startDaysAfter = memoized((redatings: readonly EventOf<"rules-redated">[]) =>
  memoized((change: DatedChange): DaysById => {
    const versions = [change, ...redatings.filter((each) => each.change === originOf(change))];
    const days = (list: keyof StartDays): Map<string, number> =>
      new Map(versions.flatMap((version) => (version[list] ?? []).map(({ id, day }) => [id, day] as const)));
    const together = versions.reduce(
      (was, version) => ("together" in version ? version.together === true : was),
      false,
    );
    return { character: days("characterDays"), party: days("partyDays"), together };
  }),
);

/** As the change gave them, and corrections have since moved them. */
export function storedStartDays(journal: Journal, change: DatedChange): DaysById {
  return startDaysAfter(journal.ofType("rules-redated"))(change);
}

const parentsAmong = memoized(
  (splits: readonly EventOf<"party-split">[]) => new Map(splits.map((split) => [split.into, split.party])),
);

/** Someone who came later goes by the party that they came to. */
export function startDayOf(journal: Journal, change: RulesChange | Definition, { kind, id }: Whose): number {
  if (change.type === "rules-mended") return change.day;
  const days = storedStartDays(journal, change);
  if (days.together) return Math.max(1, ...days.party.values());
  const stored = days[kind].get(id);
  if (stored !== undefined) return stored;
  let party: string | null | undefined;
  if (kind === "character") party = additions(journal).get(id)?.party;
  // Those who split off finish the day as they began it.
  else if (isFromNextDawn(change)) party = parentsAmong(journal.ofType("party-split")).get(id);
  return party ? startDayOf(journal, change, { kind: "party", id: party }) : 1;
}
