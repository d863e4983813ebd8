import type { GameEvent } from "../schemas/events.ts";
import { endDayInTown } from "./days-end.ts";
import { playEvent } from "./play-event.ts";
import { type Scene, townClock } from "./scene.ts";

/**
 * Plays a day for everyone in the scene: the events in order, then each party's day's end, then downtime in town.
 * Live play, a rebuild, a past day, a preview and a forecast all come through here.
 */
export function playDay(scene: Scene, day: number, events: readonly GameEvent[]): void {
  const { chronicle } = scene;
  scene.begin(day);
  takeUpRules(scene);

  for (const event of events) {
    if (event.type === "day-elapsed") continue;
    scene.begin(day, event);
    chronicle.judged(event, playEvent(scene, event));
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

function takeUpRules(scene: Scene): void {
  for (const who of scene.characters.values()) {
    const rules = scene.chronicle.rulesOn(who.id, scene.day);
    if (rules === who.rules || scene.clockOf(who) < scene.day) continue;
    who.update({ rules });
    who.examine("The rules change", undefined, "rules");
  }
}
