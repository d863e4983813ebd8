import type { DieKey } from "@waybread/core";
import type { History } from "../history.ts";
import { folded } from "../lookup.ts";
import { refuse } from "../refusal.ts";

/** The faces that a GM sent with a command, handed out in the order that the rules ask. */
export class TableDice {
  /** Next face last. */
  readonly #faces = new Map<string, number[]>();

  constructor(history: History, dice: Readonly<Record<string, readonly number[]>> | undefined) {
    const characters = dice ? history.characters() : [];
    const idOf = (typed: string): string =>
      (
        characters.find(({ id }) => id === typed) ??
        characters.find(({ profile }) => folded(profile.name) === folded(typed))
      )?.id ?? typed;
    for (const [typed, faces] of Object.entries(dice ?? {})) {
      const id = idOf(typed);
      this.#faces.set(id, [...faces.toReversed(), ...(this.#faces.get(id) ?? [])]);
    }
  }

  take({ character, sides, purpose }: DieKey): number | undefined {
    const face = this.#faces.get(character)?.pop();
    if (face !== undefined && face > sides)
      refuse(`The ${purpose} of "${character}" is a d${sides}, which cannot show ${face}.`);
    return face;
  }

  /** The faces that a character has left, in order. */
  facesOf(character: string): number[] {
    return this.#faces.get(character)?.toReversed() ?? [];
  }

  refuseLeftovers(): void {
    for (const [character, faces] of this.#faces) {
      if (faces.length === 0) continue;
      refuse(
        `The rules did not ask "${character}" for all of those dice: ${faces.toReversed().slice(0, 10).join(", ")} left over.`,
      );
    }
  }
}
