import type { Adventurer } from "../../play/adventurer.ts";

/** They have air again, or need none. Exhaustion from the lack of it goes at once. */
export function endBreathlessness(who: Adventurer): void {
  who.update({ breath: null, exhaustion: who.state.exhaustion.filter((cause) => cause !== "air") });
}
