import {
  type DayLog,
  type DieKey,
  type Entry,
  type GameEvent,
  PROVISIONS,
  type Rules,
  type Verdict,
} from "@waybread/core";
import { dequal } from "dequal/lite";
import { History } from "./history.ts";
import type { Roll } from "./journal/journal-day.ts";
import { rulesOn } from "./journal/rules-in-force.ts";
import { differsFromServed } from "./journal/served-meals.ts";
import { replayAll } from "./timeline/replay.ts";
import { StoredDayLog } from "./timeline/stored-day-log.ts";
import { Timeline } from "./timeline/timeline.ts";
import { finish } from "./work.ts";

export interface Discrepancy {
  /** The entry that holds the event at fault or, where one is missing, that was being played. */
  readonly entry: Entry | undefined;
  readonly problem: string;
}

class Auditor extends StoredDayLog {
  readonly found: Discrepancy[] = [];
  readonly offered = new Set<string>();
  #playing: GameEvent | undefined;

  #report(event: GameEvent | undefined, problem: string): void {
    this.found.push({ entry: event && this.journal.entryOf(event), problem });
  }

  override readonly serve: DayLog["serve"] = (character, provision, day, amount, found) => {
    const meal = this.meal(character, provision, day);
    this.offered.add(`${day} ${provision} ${character}`);
    if (!differsFromServed(meal, amount, found)) return;
    const problem = `The ${provision} served to "${character}" on day ${day} is not what the orders give.`;
    this.#report(this.journal.servings.all(character, provision, day).at(-1) ?? this.#playing, problem);
  };

  override rulesOn(character: string, day: number): Rules {
    return rulesOn(this.journal, character, day);
  }

  protected override rollFor(key: DieKey, target: number | undefined): Roll | undefined {
    const roll = super.rollFor(key, target);
    if (!roll)
      this.#report(this.#playing, `No die is stored for the ${key.purpose} of "${key.character}" on day ${key.day}.`);
    return roll;
  }

  override effectsOf(event: GameEvent | undefined): undefined {
    this.#playing = event;
  }

  override judged(event: GameEvent, verdict: Verdict): void {
    const { flag } = verdict;
    super.judged(event, verdict);
    if (flag && flag.kind !== "impossible") this.#report(event, flag.reason);
  }

  reportUnasked(): void {
    for (let day = 1; day <= this.journal.lastDay; day++) {
      for (const added of this.journal.ofType("character-added")) {
        for (const provision of PROVISIONS) {
          const meal = this.meal(added.character, provision, day);
          if (typeof meal !== "object" || !meal.served || this.offered.has(`${day} ${provision} ${added.character}`))
            continue;
          this.#report(
            this.journal.servings.all(added.character, provision, day).at(-1),
            `"${added.character}" is served ${provision} on day ${day}, but is at no party's table.`,
          );
        }
      }
    }
  }
}

/** The first day on which someone stands otherwise in a history than by the plain replay. */
function shortcutGoneWrong({ journal, timeline }: History, plain: Timeline): Discrepancy | undefined {
  for (const subject of journal.subjects.everyone) {
    const day = timeline.track(subject).daysApart(plain.track(subject))?.[0];
    if (day === undefined) continue;
    const problem = `On day ${day}, "${subject.id}" differs from a plain replay. This is a fault in Waybread, not in the ledger.`;
    return { entry: undefined, problem };
  }
  for (let day = 1; day <= journal.lastDay; day++) {
    const differs = (event: GameEvent): boolean =>
      !dequal(timeline.verdicts.get(event), plain.verdicts.get(event)) ||
      timeline.rollsInUse.has(event) !== plain.rollsInUse.has(event);
    const played = [...journal.eventsInOrder(day), ...journal.day(day).rolls.filter((roll) => journal.stands(roll))];
    const event = played.find((each) => journal.subjects.namedIn(each).length > 0 && differs(each));
    const problem = `What became of event ${event?.id} differs from a plain replay. This is a fault in Waybread, not in the ledger.`;
    if (event) return { entry: undefined, problem };
  }
  return undefined;
}

/**
 * The plain replay, which every shortcut must agree with: it plays every night from the first, and serves every meal
 * anew. Returns the first thing that disagrees, in the ledger or in the history that was made of it.
 */
export function audit(source: History | Iterable<Entry>): Discrepancy | undefined {
  const history = new History(source);
  const { journal } = history;
  const plain = new Timeline();
  const auditor = new Auditor(journal, plain);
  finish(replayAll({ journal, timeline: plain }, auditor, false));
  auditor.reportUnasked();
  const position = ({ entry }: Discrepancy): number => journal.positionOf(entry?.id ?? "") ?? journal.entries.length;
  return auditor.found.sort((one, other) => position(one) - position(other))[0] ?? shortcutGoneWrong(history, plain);
}
