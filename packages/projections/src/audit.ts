import {
  type DayLog,
  type DieKey,
  type Entry,
  type GameEvent,
  PROVISIONS,
  type Provision,
  type Rules,
  type Verdict,
} from "@waybread/core";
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
  readonly offered = new Set<unknown>();
  #playing: GameEvent | undefined;

  #report(event: GameEvent | undefined, problem: string): void {
    this.found.push({ entry: event && this.journal.entryOf(event), problem });
  }

  override readonly serve: DayLog["serve"] = (character, provision: Provision, day, amount, found) => {
    const meal = this.meal(character, provision, day);
    this.offered.add(meal);
    if (!differsFromServed(meal, amount, found)) return;
    const problem = `The ${provision} served to "${character}" on day ${day} is not what the orders give.`;
    this.#report(typeof meal === "object" ? meal : this.#playing, problem);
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

  override judged(event: GameEvent, { flag }: Verdict): void {
    if (flag && flag.kind !== "impossible") this.#report(event, flag.reason);
  }

  reportUnasked(): void {
    for (let day = 1; day <= this.journal.lastDay; day++) {
      for (const added of this.journal.ofType("character-added")) {
        for (const provision of PROVISIONS) {
          const meal = this.meal(added.character, provision, day);
          if (typeof meal !== "object" || !meal.served || this.offered.has(meal)) continue;
          this.#report(meal, `"${added.character}" is served ${provision} on day ${day}, but is at no party's table.`);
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
  return undefined;
}

/**
 * The plain replay, which every shortcut must agree with: it plays every night from the first, and serves every meal
 * anew. Returns the first thing that disagrees, in the ledger or in the history that was made of it.
 */
export function audit(source: History | Iterable<Entry>): Discrepancy | undefined {
  const history = new History(source);
  const { journal } = history;
  const [auditor, plain] = [new Auditor(journal), new Timeline()];
  finish(replayAll({ journal, timeline: plain }, auditor, false));
  auditor.reportUnasked();
  const position = ({ entry }: Discrepancy): number => journal.positionOf(entry?.id ?? "") ?? journal.entries.length;
  return auditor.found.sort((one, other) => position(one) - position(other))[0] ?? shortcutGoneWrong(history, plain);
}
