import { type About, type CommandGroup, characterIn, type GameEvent, isMeal, RULEBOOK } from "@waybread/core";
import { isLedgersOwn } from "../journal/journal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import { sentenceOf } from "./event-sentences.ts";
import { type TurningPoint, withTurningPoints } from "./turning-points.ts";

export interface RecapLine {
  readonly text: string;
  readonly isNote?: boolean;
  readonly remark?: string | undefined;
}

const BOOKKEEPING: readonly (CommandGroup | undefined)[] = ["meals", "time", "supplies", "light", "sheet"];
const NEWS = ["noted", "character-added", "joined", "party-split", "parties-merged", "retired", "unretired"];
const NEVER_TOLD = ["session-started", "session-ended", "brief-pinned", "retracted", "revealed", "hidden"];

/** Whether players would care to read of it, though nobody remarked on it. */
function isNews(event: GameEvent): boolean {
  const action = RULEBOOK.actionFor(event);
  if (isMeal(event)) return event.quality !== undefined && !["normal", "fresh"].includes(event.quality);
  return (
    NEWS.includes(event.type) ||
    (action !== undefined && !BOOKKEEPING.includes((action.command.meta() as unknown as About).group))
  );
}

/** A fight is told as totals: of the events that differ only in their hit points, the first stands for all. */
function totalled(view: Viewpoint, events: readonly GameEvent[]): Map<string, GameEvent> {
  const lines = new Map<unknown, GameEvent>();
  for (const event of events) {
    const hp = "hp" in event && typeof event.hp === "number" && !view.noteOn(event) ? event.hp : undefined;
    const kind =
      hp === undefined ? event : `${characterIn(event)} ${sentenceOf(view, { ...event, hp: 1 } as GameEvent)}`;
    const earlier = lines.get(kind) as { hp: number } | undefined;
    lines.set(kind, earlier ? ({ ...earlier, hp: earlier.hp + (hp ?? 0) } as GameEvent) : event);
  }
  return new Map([...lines.values()].map((event) => [event.id, event]));
}

/** What a recap says of a day's events, and of what they did to whom. */
export function linesOf(view: Viewpoint, events: readonly GameEvent[], turns: readonly TurningPoint[]): RecapLine[] {
  const { journal, timeline } = view.history;
  const told = events.filter((event) => {
    const hasHappened = journal.stands(event) && !timeline.verdicts.get(event)?.flag;
    if (isLedgersOwn(event) || NEVER_TOLD.includes(event.type) || !hasHappened || !view.shows(event)) return false;
    return isNews(event) || view.noteOn(event)?.trim();
  });
  const totals = totalled(view, told);
  return withTurningPoints(events, turns).flatMap((line): RecapLine | [] => {
    if ("sentence" in line) return { text: line.sentence };
    const event = totals.get(line.id);
    if (!event) return [];
    return {
      text: event.type === "noted" && !event.character ? event.text : sentenceOf(view, event),
      isNote: event.type === "noted",
      remark: view.noteOn(event),
    };
  });
}
