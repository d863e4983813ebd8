import {
  type AskedDie,
  type Character,
  type DayLog,
  type DieKey,
  dieName,
  type Effect,
  type EventOf,
  type GameEvent,
  LIMITS,
  originOf,
  PROVISIONS,
  type Verdict,
  wholePartyIn,
} from "@waybread/core";
import { EFFECTS_LISTED } from "../decision.ts";
import type { Journal } from "../journal/journal.ts";
import type { Roll } from "../journal/journal-day.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import { differsFromServed, serving } from "../journal/served-meals.ts";
import type { Subject } from "../journal/subjects.ts";
import { tooManyBeats } from "../refusal.ts";
import { StoredDayLog } from "../timeline/stored-day-log.ts";
import type { Timeline } from "../timeline/timeline.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Chance, NewEvent } from "./new-event.ts";
import { type MissingDie, rollerOf, type TableDice } from "./table-dice.ts";
import type { Meeting } from "./whole-party.ts";

/** What a die was called on the days that the event behind it has been moved from. */
function earlierNames(journal: Journal, key: DieKey): DieKey[] {
  const moved = journal.find(key.poison ?? key.cause);
  if (moved?.movedFrom === undefined) return [];
  const placings = [journal.find(moved.movedFrom), ...journal.secrets.movesOf(moved.movedFrom)];
  return placings.flatMap((then) => {
    if (!then || then === moved) return [];
    const renamed = (id: string): string => (id === moved.id ? then.id : id);
    const day = key.day - moved.day + then.day;
    return { ...key, day, cause: renamed(key.cause), poison: key.poison && renamed(key.poison) };
  });
}

/** Whether a die is thrown with another, as the rest of 3d6 are. A save tried again is not, but advantage's second is. */
function isThrownWith(die: MissingDie, first: MissingDie): boolean {
  if (die.ordinal <= first.ordinal || (die.target !== undefined && !die.remark)) return false;
  return dieName({ ...die, ordinal: first.ordinal }) === dieName(first);
}

/** Plays history while it is being made: it rolls the dice that are missing, and serves the meals that differ. */
export class DraftingDayLog extends StoredDayLog {
  /** The GM's dice: a batch's, then those of the command in hand. */
  readonly tableDice: TableDice[] = [];
  /** The first die that each character, or the party, lacks where the table rolls. Later ones depend on its face. */
  readonly wanted = new Map<string, MissingDie>();
  /** Those that are likely to be wanted next, by name or by character. */
  readonly foreseen = new Map<string, MissingDie>();
  /** Events that are flagged as they were not before. */
  readonly flagged = new Set<GameEvent>();
  /** Rolls that counted before the days that they are on were played again. */
  readonly released = new Set<Roll>();
  /** The ends of days that have been played in the middle of a span of hours, turns or minutes. */
  readonly spanEnds = new Set<EventOf<"day-elapsed">>();
  /** The commands for a whole party that have been played since this was emptied, by their first events. */
  readonly meetings = new Map<string, Meeting>();
  /** By entered event of this entry. */
  readonly effects = new Map<GameEvent, Effect[]>();

  declare protected readonly timeline: Timeline;
  readonly #atTable = new Set<string>();
  /** The first ids of the released rolls. */
  readonly #counted = new Set<string>();
  /** The lists of `effects`, oldest first, and how many all but the last hold. */
  readonly #kept: Effect[][] = [];
  #keptCount = 0;
  /** In the stored event that is being played, or in all the new ones of its day. */
  #beats = 0;

  constructor(
    private readonly view: Viewpoint,
    private readonly chance: Chance,
    private readonly record: (event: NewEvent) => GameEvent,
  ) {
    super(view.history.journal, view.history.timeline);
  }

  override readonly serve: NonNullable<DayLog["serve"]> = (character, provision, day, amount, found) => {
    this.#atTable.add(character);
    if (!differsFromServed(this.meal(character, provision, day), amount, found)) return;
    this.record(serving(character, provision, day, amount, found));
  };

  /** Whoever was at no party's table is served nothing. */
  override played(day: number, subjects: Iterable<Subject>): void {
    for (const { kind, id: character } of subjects) {
      if (kind === "party" || this.#atTable.has(character)) continue;
      for (const provision of PROVISIONS) this.serve(character, provision, day, 0, false);
    }
    this.#atTable.clear();
    this.#beats = 0;
  }

  meetsWholeParty(event: GameEvent, living: () => Character[]): void {
    const first = wholePartyIn(event)?.first ?? "";
    if (!this.meetings.has(first)) this.meetings.set(first, { event, living: living() });
  }

  beaten(): void {
    if (++this.#beats > LIMITS.beatsAtOnce) throw tooManyBeats("Pass less time at once, or end some of them.");
  }

  protected override rollFor(asked: AskedDie, target: number | undefined): Roll | undefined {
    const { remark, shared, isForeseen, ...key } = asked;
    const stored = this.journal.roll(key);
    const { tableDice } = latestRules(this.journal);
    // A table's faces answer what it was asked for, and it is never asked for a die that the ledger has.
    const hasCounted = this.journal.rollsFor(key).some(({ id }) => this.#counted.has(id));
    if (stored && (tableDice || hasCounted || this.timeline.sharedBy.has(stored))) return stored;
    const moved = stored ? undefined : this.#rolledElsewhere(key);
    if (moved) return this.record({ type: "rolled", ...key, face: moved.face, source: moved.source }) as Roll;

    // Elsewhere, the GM's dice win over a stored roll that history had stopped using.
    const face = this.tableDice.reduceRight<number | undefined>((taken, dice) => taken ?? dice.take(key), undefined);
    const amends = stored && (stored.amends ?? stored.id);
    if (face !== undefined) return this.record({ type: "rolled", ...key, face, source: "table", amends }) as Roll;
    if (stored) return stored;

    // To send a player to the GM for a secret's die would give the secret away.
    const isSecret = this.view.hidesId(key.cause) || this.view.hidesId(key.poison);
    if (!tableDice || isSecret || (shared && this.#followsAnotherParty(key, shared.party))) {
      // One that is rolled again must not come up the same.
      const drawn =
        shared && !hasCounted
          ? this.chance.face(dieName({ ...key, cause: shared.name, poison: undefined }), key.sides, true)
          : this.chance.face(dieName(key), key.sides);
      return this.record({ type: "rolled", ...key, face: drawn, source: "ledger" }) as Roll;
    }
    this.#want({ ...asked, target });
    return undefined;
  }

  /** Whatever comes after a party's die may depend on it, and so is only foreseen. */
  #want(die: MissingDie): void {
    const own = this.wanted.get(rollerOf(die));
    if (own && isThrownWith(die, own)) this.foreseen.set(dieName(die), die);
    const [first = die] = this.wanted.values();
    const partysDie = this.wanted.get(rollerOf({}));
    const name = partysDie ? (die.character ?? dieName(die)) : rollerOf(die);
    if (this.wanted.has(name)) return;
    if (!partysDie) {
      if (die.day === first.day) this.wanted.set(name, die);
      return;
    }
    const isLikely = die.isForeseen ? die.day <= first.day + 1 : die.character !== undefined && die.day === first.day;
    if (isLikely && !this.foreseen.has(name) && name !== dieName(partysDie)) this.foreseen.set(name, die);
  }

  /** Whether another party has had a shared roll, so that this one is asked for no die of it. */
  #followsAnotherParty({ day, cause }: DieKey, party: string): boolean {
    const { sharedBy } = this.timeline;
    return this.journal
      .day(day)
      .rolls.some((roll) => roll.cause === cause && sharedBy.get(roll)?.some((each) => each !== party));
  }

  /**
   * A die keeps its face when a correction files it under another name: when the event behind it is moved to another
   * day, or the hours before it carry a beat across a day's end.
   */
  #rolledElsewhere(key: DieKey): Roll | undefined {
    const { journal } = this;
    const days = key.beat === undefined ? [0] : [0, -1, 1];
    return [key, ...earlierNames(journal, key)]
      .flatMap((each) => days.map((later) => ({ ...each, day: each.day + later })))
      .slice(1)
      .flatMap((each) => journal.rollsFor(each).map((roll) => journal.standing.latestVersion(roll)))
      .find((roll) => this.released.has(roll) || this.timeline.rollsInUse.has(roll));
  }

  override release(roll: Roll): void {
    if (this.timeline.rollsInUse.has(roll)) {
      this.released.add(roll);
      this.#counted.add(originOf(roll));
    }
    super.release(roll);
  }

  override judged(event: GameEvent, verdict: Verdict): void {
    if (!verdict.flag) this.flagged.delete(event);
    else if (verdict.flag.kind !== this.timeline.verdicts.get(event)?.flag?.kind) this.flagged.add(event);
    if (event.type === "day-elapsed" && event.countedIn) this.spanEnds.add(this.journal.origin(event) as typeof event);
    super.judged(event, verdict);
  }

  override effectsOf(event: GameEvent | undefined): Effect[] | undefined {
    if (!event || !this.effects.has(event)) {
      this.#beats = 0;
      return undefined;
    }
    this.#keptCount += this.#kept.at(-1)?.length ?? 0;
    while (this.#keptCount - (this.#kept[0]?.length ?? 0) > EFFECTS_LISTED)
      this.#keptCount -= this.#kept.shift()?.splice(0).length ?? 0;
    const effects: Effect[] = [];
    this.#kept.push(effects);
    this.effects.set(event, effects);
    return effects;
  }
}
