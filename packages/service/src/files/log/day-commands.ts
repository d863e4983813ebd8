import {
  type Character,
  characterIn,
  DAYS_END,
  type EventOf,
  type EventType,
  endsDowntime,
  type GameEvent,
  originOf,
  PROVISIONS,
  provisionOf,
} from "@waybread/core";
import { concerning, type DayReport, dayReport, type Viewpoint } from "@waybread/projections";
import { type LogLine, lineOf } from "./log-lines.ts";
import { rulesPeriodOf } from "./rules-periods.ts";

/** These have their own places in a log, whatever their day. */
const WRITTEN_APART: readonly EventType[] = ["rules-set", "calendar-set"];

/** In place of a cause, for the dice that roll tables and journeys roll by themselves. */
const UNASKED = "unasked";

type Roll = EventOf<"rolled">;

/** One day as the commands that play it again, each followed by the dice that it called for. */
export class DayCommands {
  readonly #report: DayReport;
  readonly #events: readonly GameEvent[];
  /** By cause, in the order that the rules asked. */
  readonly #rolls = new Map<string, Roll[]>();
  readonly #sentences: ReadonlyMap<string, string>;

  constructor(
    private readonly view: Viewpoint,
    private readonly day: number,
    /** Keeps to this party's lines, and those of the whole campaign. */
    private readonly party?: string,
  ) {
    const { journal, timeline } = view.history;
    this.#report = dayReport(view, day);
    this.#sentences = new Map(this.#report.events.map(({ id, sentence }) => [id, sentence]));
    this.#events = journal
      .eventsInOrder(day)
      .filter((event) => view.shows(event) && !timeline.verdicts.get(event)?.flag);
    const asked = new Map(this.#report.changes.flatMap(({ rolls }) => rolls).map((id, place) => [id, place]));
    const playing = new Map(this.#report.changes.flatMap(({ rolls, event }) => rolls.map((id) => [id, event])));
    const rolls = journal.day(day).rolls.filter((roll) => timeline.rollsInUse.has(roll) && view.shows(roll));
    for (const roll of rolls.sort((one, other) => (asked.get(one.id) ?? 0) - (asked.get(other.id) ?? 0))) {
      // A hazard's dice are keyed by the exposure, but are asked for by whatever then lets time pass.
      const during =
        roll.beat !== undefined && playing.has(roll.id) ? this.#causeDuring(playing.get(roll.id)) : roll.cause;
      const isUnasked = roll.character === undefined && !this.#events.some((event) => originOf(event) === roll.cause);
      const cause = isUnasked ? UNASKED : during === DAYS_END ? `${DAYS_END} ${roll.character}` : during;
      this.#rolls.set(cause, [...(this.#rolls.get(cause) ?? []), roll]);
    }
  }

  #causeDuring(id: string | undefined): string {
    const event = id === undefined ? undefined : this.view.history.journal.find(id);
    return !event || event.type === "day-elapsed" ? DAYS_END : originOf(event);
  }

  lines(period: number): LogLine[] {
    const { history } = this.view;
    const isOurs = concerning(this.view, { party: this.party });
    const events = this.#events.filter(
      (event) =>
        !WRITTEN_APART.includes(event.type) &&
        !("toDay" in event) &&
        rulesPeriodOf(history, event) === period &&
        (isOurs(event) || event.type === "campaign-started"),
    );
    const ends = events.filter((event) => event.type === "day-elapsed");
    const entered = events.filter(
      (event) => event.type !== "day-elapsed" && !this.#isInDowntime(event) && !this.#isServing(event),
    );
    return [
      ...this.#dice(UNASKED, (roll) => rulesPeriodOf(history, roll) === period && (!roll.party || isOurs(roll))),
      ...entered.flatMap((event) => this.#withDowntime(event)),
      ...ends.flatMap((end) => this.#daysEnd(end)),
    ];
  }

  #linesFor(event: GameEvent): LogLine[] {
    const line = lineOf(this.view, event);
    const party = this.view.history.partyOf(event);
    return line ? [{ ...line, party, sentence: this.#sentences.get(event.id) }, ...this.#dice(originOf(event))] : [];
  }

  #dice(cause: string, isWanted = (_: Roll): boolean => true): LogLine[] {
    return (this.#rolls.get(cause) ?? []).filter(isWanted).map(({ id, day, party, character, face }) => {
      return { day, action: "roll", party, character, fields: { face }, sentence: this.#sentences.get(id) };
    });
  }

  /** A served meal that the GM changed is told with the day's end. */
  #isServing(event: GameEvent): boolean {
    if (event.type !== "ate" && event.type !== "drank") return false;
    return this.view.history.journal.servings.meal(event.character, provisionOf(event), this.day) === event;
  }

  /** In town since an earlier day. */
  #inTown(id: string | undefined): Character | undefined {
    const character = id === undefined ? undefined : this.view.history.characterTrack(id).at(this.day - 1);
    return character?.party === null ? character : undefined;
  }

  /** The place of the event that brings someone in town to this day; −1 if none does. */
  #arrivalOf(character: string | undefined): number {
    return this.#events.findIndex((each) => endsDowntime(each) && characterIn(each) === character);
  }

  /** Days in town pass only when an event ends them, so what happened on them must wait for that. */
  #isInDowntime(event: GameEvent): boolean {
    const character = characterIn(event);
    if (!this.#inTown(character)) return false;
    const arrival = this.#arrivalOf(character);
    return arrival < 0 || this.#events.indexOf(event) < arrival;
  }

  /** An event's lines, with those of any downtime that it ends. */
  #withDowntime(event: GameEvent): LogLine[] {
    const lines = this.#linesFor(event);
    const idle = this.#inTown(characterIn(event));
    if (!idle || this.#events[this.#arrivalOf(idle.id)] !== event) return lines;
    const { journal } = this.view.history;
    const [dice, waiting]: [LogLine[][], LogLine[][]] = [[], []];
    for (let day = this.day; day >= idle.inTownSince; day--) {
      const { entered, rolls } = journal.day(day);
      if (![...entered, ...rolls].some((each) => characterIn(each) === idle.id)) continue;
      const then = new DayCommands(this.view, day);
      if (day < this.day) dice.unshift(then.#dice(`${DAYS_END} ${idle.id}`));
      if (day < this.day && then.#arrivalOf(idle.id) >= 0) break;
      const theirs = then.#events.filter((each) => characterIn(each) === idle.id && then.#isInDowntime(each));
      waiting.unshift(theirs.flatMap((each) => then.#linesFor(each)));
    }
    return [...lines.slice(0, 1), ...dice.flat(), ...lines.slice(1), ...waiting.flat()];
  }

  #daysEnd(end: EventOf<"day-elapsed">): LogLine[] {
    const { history } = this.view;
    const { day } = this;
    const { party } = end;
    const state = history.partyTrack(party).at(day);
    const members = state ? history.members(state, day) : [];

    // A day can be struck out only once a later one holds the party's date.
    const struck: LogLine[] = [];
    const hasEnded = (then: number): boolean =>
      history.journal.eventsInOrder(then).some((each) => each.type === "day-elapsed" && each.party === party);
    for (let then = day - 1; then >= (state?.startDay ?? day) && !hasEnded(then); then--)
      struck.unshift({ day: then, action: "undo-day", party, fields: {}, sentence: `Day ${then} is struck out` });

    // An order that was given on a day that is struck out would go with it.
    const today = state ? history.partyClock(state) : day;
    let nextDay = day + 1;
    while (nextDay < today && !hasEnded(nextDay)) nextDay++;
    const exceptions = members.map((member) => this.#mealsChanged(member, nextDay));

    return [
      ...exceptions.flatMap(({ before }) => before),
      ...this.#linesFor(end),
      ...members.flatMap(({ id }) => this.#dice(`${DAYS_END} ${id}`)),
      ...exceptions.flatMap(({ after }) => after),
      ...struck,
    ];
  }

  /** A served meal that the GM skipped or changed comes to the same as an order for none, for that one day. */
  #mealsChanged({ id: character, orders }: Character, nextDay: number): { before: LogLine[]; after: LogLine[] } {
    const { day, view } = this;
    const [before, after]: [LogLine[], LogLine[]] = [[], []];
    for (const provision of PROVISIONS) {
      const meal = view.history.journal.servings.meal(character, provision, day);
      if (meal === undefined || (meal !== "skipped" && meal.served)) continue;
      const sentence = `The GM ${meal === "skipped" ? "skipped" : "changed"} the ${provision} served on day ${day}`;
      const order = { action: "set-orders", character, sentence } as const;
      before.push({ ...order, day, fields: { [provision]: "none" } });
      if (meal !== "skipped" && !view.history.timeline.verdicts.get(meal)?.flag) before.push(...this.#linesFor(meal));
      after.push({ ...order, day: nextDay, fields: { [provision]: orders[provision] ?? "party" } });
    }
    return { before, after };
  }
}
