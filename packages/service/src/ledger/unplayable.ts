// Replay should never throw. If a fault in Waybread makes it, the entry that did it can still be undone.
import type { Entry, GameEvent } from "@waybread/core";
import { type CommandContext, History, type Outcome, Refusal, refuse } from "@waybread/projections";
import { givingWay } from "./give-way.ts";
import type { Request } from "./guards.ts";

/** Nothing can be read or entered until `entries[position]` is undone, with all that came after it. */
export class Unplayable extends Refusal {
  constructor(
    private readonly entries: readonly Entry[],
    private readonly position: number,
    cause: unknown,
  ) {
    const { id, command, author, at } = entries[position] as Entry;
    const later = entries.length - position - 1;
    const which = `Entry ${id} (${command}, by ${author.name} on ${at.slice(0, 10)})`;
    const advice = later > 0 ? `Undo it and the ${later} after it, with cascade,` : "Undo it";
    super("impossible", `${which} cannot be played, by a fault in Waybread (${cause}). ${advice} to go on.`, {
      unplayable: id,
    });
  }

  /** The entry that strikes them out, if that is what is asked for. It needs no rules, and leaves all as it was before. */
  undoneBy(request: Request, { caller, at, writer, chance }: CommandContext): [Entry, Outcome] {
    const struck = this.entries.slice(this.position);
    const isAsked = request.type === "undo" && !request.event && [undefined, struck[0]?.id].includes(request.entry);
    if (!isAsked || (struck[1] && !request.cascade) || caller.role !== "gm") throw this;
    if (this.position === 0) refuse("The start of a campaign cannot be undone.");
    const events = struck.flatMap((entry) => entry.events);
    const day = events.reduce((first, event) => Math.min(first, event.day), Number.POSITIVE_INFINITY);
    const ids = events.map(({ id }) => id);
    const retraction: GameEvent = { id: `${day}-${chance.eventId(0)}`, type: "retracted", day, events: ids };
    const [id, author] = [chance.entryId, { id: caller.id, name: caller.name }];
    const sentence = `Undone: the entry that could not be played${struck[1] ? ", and all after it" : ""}`;
    return [
      { id, at, author, writer, command: "undo", note: request.note, correction: true, events: [retraction] },
      { entry: id, sentence, events: [], effects: [], flagged: [], replacedDice: [], changes: [], parties: [] },
    ];
  }
}

/** The first entry after the latest state of the ledger that can be played. */
async function culpritIn(entries: readonly Entry[]): Promise<number> {
  const plays = (length: number): Promise<boolean> =>
    givingWay(History.of(entries.slice(0, length))).then(
      () => true,
      () => false,
    );
  // The search passes over what has been undone, where an earlier fault may lie.
  const events = entries.flatMap((entry) => entry.events);
  const struck = new Set(events.flatMap((event) => (event.type === "retracted" ? event.events : [])));
  const stands = (entry: Entry): boolean => !entry.events.some(({ id }) => struck.has(id));
  const lengths = [0, ...entries.flatMap((entry, position) => (stands(entry) ? position + 1 : []))];
  let [good, bad] = [0, lengths.length - 1];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (await plays(lengths[middle] as number)) good = middle;
    else bad = middle;
  }
  let position = (lengths[bad] as number) - 1;
  while (position > 0 && !(await plays(position))) position--;
  return position;
}

/** A plain replay, which throws nothing but `Unplayable`. */
export function replayed(entries: readonly Entry[]): Promise<History> {
  return givingWay(History.of(entries)).catch(async (cause: unknown) => {
    throw new Unplayable(entries, await culpritIn(entries), cause);
  });
}
