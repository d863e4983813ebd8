import type { CharacterInPlay } from "../../play/character-in-play.ts";

/** They have air again, or need none. Exhaustion from the lack of it goes at once. */
export function endBreathlessness(who: CharacterInPlay): void {
  who.update({ breath: null, exhaustion: who.state.exhaustion.filter((cause) => cause !== "air") });
}
