import * as z from "zod";
import type { ValuesIn } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { System } from "../../engine/mechanic.ts";
import { ABILITIES } from "../../model/abilities.ts";
import { flag, labelled, whole } from "../../model/fields.ts";

export const BLOW_FIELDS = {
  ability: labelled(z.enum(ABILITIES), "Ability"),
  points: labelled(whole(1, 100).optional(), "Points"),
  steps: labelled(whole(1, 4).optional(), "Steps"),
  to: labelled(whole(0, 100).optional(), "Down to", "The score that a curse leaves"),
  permanent: flag("Permanent", "It does not heal by itself"),
  petrifying: flag("Petrifying", "Turns them to stone if DEX runs out"),
};

/** Damage to one ability, with the event behind it. */
export interface Blow extends ValuesIn<typeof BLOW_FIELDS> {
  readonly origin: string;
}

/** One way of playing ability damage. */
export interface AbilityDamage extends System {
  /** Returns whether the ability has run out. */
  damage(who: CharacterInPlay, blow: Blow, inEncounter: boolean): boolean;
}
