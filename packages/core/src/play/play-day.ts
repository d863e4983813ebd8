import type { GameEvent } from "../schemas/events.ts";
import type { Verdict } from "./chronicle.ts";
import { endDayInTown } from "./days-end.ts";
import { provisionOf } from "./meals.ts";
import { playEvent } from "./play-event.ts";
import { type Scene, townClock } from "./scene.ts";

/**
 * Plays a day for everyone in the scene: the events in order, then each party's day's end, then downtime in town.
 * Live play, a rebuild, a past day, a preview and a forecast all come through here.
 */
export function playDay(scene: Scene, day: number, events: readonly GameEvent[]): void {
  const { chronicle } = scene;
  scene.begin(day);
  scene.hasAmendedMeals = false;
  takeUpRules(scene);

  for (const event of events) {
    if (event.type === "day-elapsed") continue;
    scene.begin(day, event);
    chronicle.judged(event, heldForDaysEnd(scene, event) ?? playEvent(scene, event));
  }

  const ended: string[] = [];
  for (const event of events) {
    if (event.type !== "day-elapsed") continue;
    const { party } = event;
    scene.begin(day, event);
    if (ended.includes(party)) {
      const reason = `Day ${day} of ${scene.parties.get(party)?.name ?? party} has been played already.`;
      chronicle.judged(event, { party, flag: { kind: "clash", reason } });
    } else chronicle.judged(event, playEvent(scene, event));
    ended.push(party);
  }

  scene.begin(day);
  for (const who of scene.characters.values()) {
    const { state } = who;
    if (state.party === null && who.atRest !== state && day < townClock(state, chronicle)) endDayInTown(scene, who);
  }
}

/** A served meal that the GM has amended is had at the day's end, which overrules this verdict for all at its table. */
function heldForDaysEnd(scene: Scene, event: GameEvent): Verdict | undefined {
  if (event.amends === undefined || (event.type !== "ate" && event.type !== "drank")) return undefined;
  const who = scene.characters.get(event.character);
  if (!who || scene.chronicle.meal(who.id, provisionOf(event), event.day) !== event) return undefined;
  scene.hasAmendedMeals = true;
  // It says nothing of their state, which a correction may change without playing this day again.
  return { flag: { kind: "impossible", reason: `They are at no party's table at the end of day ${event.day}.` } };
}

function takeUpRules(scene: Scene): void {
  for (const who of scene.characters.values()) {
    const rules = scene.chronicle.rulesOn(who.id, scene.day);
    if (rules === who.rules || scene.clockOf(who) < scene.day) continue;
    who.update({ rules });
    who.examine("The rules change", undefined, "rules");
  }
}
