import { type GameEvent, memoized, originOf, RULEBOOK } from "@waybread/core";
import type { History } from "../history.ts";
import { definitionsIn, enteredIn } from "../journal/definitions.ts";
import type { Journal } from "../journal/journal.ts";
import { ledgerPosition } from "../journal/ledger-position.ts";
import { firstRevision } from "../journal/rules-in-force.ts";
import {
  type DatedChange,
  type DayFor,
  type Definition,
  isDefinition,
  isFromNextDawn,
  type StartDays,
  startDayOf,
  storedStartDays,
} from "../journal/start-days.ts";
import type { NewEvent } from "./new-event.ts";
import { PartiesAtChange, type PlacedChange } from "./parties-at-change.ts";
import { startDaysOf } from "./start-days.ts";

/** Rules decide who was where, and that decides when they hold. It settles at once, or goes round for ever. */
const MOST_MOVES = 3;

function placed(history: History, change: DatedChange): PlacedChange {
  const [{ journal }, fromNextDawn] = [history, isFromNextDawn(change)];
  const believed = new Map(change.partyDays?.map(({ id, day }) => [id, fromNextDawn ? day - 1 : day]));
  const unbounded = {
    redatedOnlyAfter: firstRedatingAt(journal, isDefinition(change) ? 3 : 2),
    position: ledgerPosition(journal, change),
    latest: Number.POSITIVE_INFINITY,
    fromNextDawn,
    believed,
    heldBy: RULEBOOK.actionFor(change)?.timing?.heldBy,
  };
  if (change.type !== "rules-set") return unbounded;
  // Unless it was backdated, it leaves alone the days that an undo of a rewind brings back.
  const reached = mayBeBackdated(journal, change) ? 0 : new PartiesAtChange(history, unbounded).lastOpenDay;
  return { ...unbounded, latest: Math.max(change.day, reached, ...believed.values()) };
}

function mayBeBackdated(journal: Journal, change: DatedChange): boolean {
  return change.type === "rules-set" && journal.entryOf(change)?.correction === true;
}

/** The take-up that ends the entries of the releases before `revision`, which did not redate a kind of change. */
function firstRedatingAt(journal: Journal, revision: number): number | undefined {
  const takeUp =
    firstRevision(journal) < revision && journal.ofType("revision-taken-up").find((each) => each.revision >= revision);
  if (!takeUp) return undefined;
  const [position, [redating]] = [ledgerPosition(journal, takeUp), journal.ofType("rules-redated")];
  return revision === 2 && redating && ledgerPosition(journal, redating) < position ? undefined : position;
}

/**
 * To be called before a correction is entered. The function that it returns, called afterwards, gives the events
 * that move the changes of rules to where they now belong. Only what this correction has shifted is moved.
 * The correction is then entered again with them, and they may shift more.
 * `unchanged` is a history that will stay as this one now is, if there is one: it is asked only where a day differs.
 */
export function watchStartDays(
  history: History,
  correction: readonly NewEvent[],
  unchanged?: History,
): () => NewEvent[] {
  const { journal } = history;
  const day = correction.reduce((first, event) => Math.min(first, event.day), Number.POSITIVE_INFINITY);
  const startDaysIn = (each: History): Map<DatedChange, StartDays> =>
    new Map(reachedFrom(each.journal, day).map((change) => [change, startDaysOf(each, placed(each, change))]));
  const library = definitionsIn(journal, "party");
  let before = unchanged ? undefined : startDaysIn(history);

  function redated([change, now]: [DatedChange, StartDays]): NewEvent | [] {
    const moves = correction.flatMap((each) =>
      each.type === "rules-redated" && each.change === originOf(change) ? each : [],
    );
    if (moves.length >= MOST_MOVES) return [];
    const moved = (kind: "character" | "party"): (DayFor & { was: number })[] => {
      const stored = storedStartDays(journal, change)[kind];
      // A party that was never formed after all must not keep the others waiting.
      const isGone = (id: string): boolean => kind === "party" && isDefinition(change) && !history.partyWithId(id);
      const gone = [...stored.keys()].filter(isGone).map((id) => ({ id, day: 1 }));
      const differing = [...now[`${kind}Days`], ...gone]
        .map(({ id, day }) => ({ id, day, was: stored.get(id) ?? startDayOf(journal, change, { kind, id }) }))
        .filter(({ day, was }) => day !== was);
      if (differing.length === 0) return [];
      before ??= startDaysIn(unchanged ?? history);
      const then = new Map(before.get(change)?.[`${kind}Days`].map(({ id, day }) => [id, day]));
      for (const { id } of moves.flatMap((each) => each[`${kind}Days`])) then.delete(id);
      return differing.filter(({ id, day }) => day !== then.get(id));
    };
    const [characterDays, partyDays] = [moved("character"), moved("party")];
    if (characterDays.length + partyDays.length === 0) return [];
    return { type: "rules-redated", day: change.day, change: originOf(change), characterDays, partyDays };
  }
  return () => [...togetherAnew(journal, library), ...[...startDaysIn(history)].flatMap(redated)];
}

/** Whether a definition reaches all parties together depends on what it replaces, and so on those before it. */
function togetherAnew(journal: Journal, before: readonly Definition[]): NewEvent[] {
  const now = definitionsIn(journal, "party");
  if (now.length === before.length && now.every((each, place) => each === before[place])) return [];
  const positionOf = memoized((event: GameEvent) => ledgerPosition(journal, event));
  return now.flatMap((change) => {
    const earlier = enteredIn(journal, (each) => positionOf(each) < positionOf(change));
    const together = RULEBOOK.actionFor(change)?.timing?.isTogether?.(change, earlier) ?? false;
    if (together === storedStartDays(journal, change).together) return [];
    const { day } = change;
    return { type: "rules-redated", day, change: originOf(change), characterDays: [], partyDays: [], together };
  });
}

/** The changes that a correction of some day can shift. One that was backdated also went by later days' play. */
function reachedFrom(journal: Journal, day: number): DatedChange[] {
  const changes = [
    ...journal.ofType("rules-set"),
    ...journal.ofType("revision-taken-up"),
    // A hazard from format 2 has no days: only roll tables need them.
    ...definitionsIn(journal).filter(({ partyDays }) => partyDays),
  ];
  return changes.filter(
    (change) =>
      mayBeBackdated(journal, change) ||
      day <= Math.max(change.day + 1, ...storedStartDays(journal, change).party.values()),
  );
}
