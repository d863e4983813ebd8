import { aboutOf, type CommandGroup, characterIn, type Effect, type GameEvent, isMeal, RULEBOOK } from "@waybread/core";
import { isLedgersOwn } from "../journal/journal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { EventView } from "../views/journal-view.ts";
import type { RecapLine } from "../views/marches-view.ts";
import { isUnexplained } from "./effect-views.ts";
import { sentenceOf } from "./event-sentences.ts";
import { type EffectTest, type TurningPoint, withTurningPoints } from "./turning-points.ts";

const BOOKKEEPING: readonly (CommandGroup | undefined)[] = ["meals", "time", "supplies", "light", "sheet"];
const NEWS = ["noted", "character-added", "joined", "party-split", "parties-merged", "retired", "unretired"];
const NEVER_TOLD = ["session-started", "session-ended", "brief-pinned", "retracted", "revealed", "hidden"];

/** Whether players would care to read of it, though nobody remarked on it. */
function isNews(event: GameEvent): boolean {
  const action = RULEBOOK.actionFor(event);
  if (isMeal(event)) return event.quality !== undefined && !["normal", "fresh"].includes(event.quality);
  return NEWS.includes(event.type) || (action !== undefined && !BOOKKEEPING.includes(aboutOf(action.command).group));
}

/**
 * A fight is told as totals: of the events that differ only in their hit points, the first stands for all. Someone's
 * totals start again at each of their turning points, or a collapse would be told before the blow.
 */
function totalled(view: Viewpoint, lines: readonly (GameEvent | EventView)[]): (GameEvent | EventView)[] {
  const kept = new Map<unknown, GameEvent | EventView>();
  const lastTurns = new Map<unknown, string>();
  for (const line of lines) {
    if ("sentence" in line) {
      lastTurns.set(line.character, line.id);
      kept.set(line, line);
      continue;
    }
    const hp = "hp" in line && typeof line.hp === "number" && !view.noteOn(line) ? line.hp : undefined;
    const who = characterIn(line);
    const kind =
      hp === undefined ? line : `${who} ${lastTurns.get(who)} ${sentenceOf(view, { ...line, hp: 0 } as GameEvent)}`;
    const earlier = kept.get(kind) as { hp: number } | undefined;
    kept.set(kind, earlier ? ({ ...earlier, hp: earlier.hp + (hp ?? 0) } as GameEvent) : line);
  }
  return [...kept.values()];
}

/** What did damage that nobody entered, as players know it. Nothing for hit points that went in another way. */
function sourceOf(view: Viewpoint, effect: Effect): string | undefined {
  if (isUnexplained(view, effect)) return ", unexplained";
  if (effect.rule === "poison") return " from poison";
  const cause = effect.cause === undefined ? undefined : view.history.journal.find(effect.cause);
  if (!cause || cause.type === "damaged") return undefined;
  return cause.type === "exposed" ? ` from ${cause.hazard.name}` : "";
}

/** The damage that hazards and the like did to someone on a day, as a total for each, placed where it began. */
export function woundsOn(view: Viewpoint, character: string, day: number, counts: EffectTest): TurningPoint[] {
  const totals = new Map<string, { readonly event: GameEvent | undefined; readonly hp: number }>();
  for (const effect of view.history.effectsOn(day, character).filter(counts)) {
    const lost = view.see(effect.before).hp - view.see(effect.after).hp;
    const source = lost > 0 ? sourceOf(view, effect) : undefined;
    if (source === undefined) continue;
    const { event, hp } = totals.get(source) ?? { event: effect.event, hp: 0 };
    totals.set(source, { event, hp: hp + lost });
  }
  return [...totals].map(([source, { event, hp }]) => {
    const sentence = `${view.history.characterName(character)} takes ${hp} damage${source}`;
    return { event, line: { id: `${day}-${character}${source}`, type: "damaged", day, character, sentence } };
  });
}

/** What a recap says of a day's events, and of what they did to whom. */
export function linesOf(view: Viewpoint, events: readonly GameEvent[], turns: readonly TurningPoint[]): RecapLine[] {
  const { journal, timeline } = view.history;
  const isTold = (event: GameEvent): boolean => {
    const hasHappened = journal.stands(event) && !timeline.verdicts.get(event)?.flag;
    if (isLedgersOwn(event) || NEVER_TOLD.includes(event.type) || !hasHappened || !view.shows(event)) return false;
    return isNews(event) || Boolean(view.noteOn(event)?.trim());
  };
  // A killing's own line says that they die.
  const untold = turns.filter(({ event }) => !(event?.type === "killed" && isTold(event)));
  const told = withTurningPoints(events, untold).filter((line) => "sentence" in line || isTold(line));
  return totalled(view, told).map((line) => {
    if ("sentence" in line) return { text: line.sentence };
    return {
      text: line.type === "noted" && !line.character ? line.text : sentenceOf(view, line),
      isNote: line.type === "noted",
      remark: view.noteOn(line),
    };
  });
}
