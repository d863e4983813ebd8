import { type AskedDie, type Character, type Command, type DieKey, purposeText } from "@waybread/core";
import type { History } from "../history.ts";
import { folded } from "../lookup.ts";
import { Refusal, refuse } from "../refusal.ts";
import type { WantedDie } from "../views/journal-view.ts";

/** Whose list a die comes from. No character has the party's name for it. */
export function rollerOf({ character }: Pick<DieKey, "character">): string {
  return character ?? "";
}

/** The faces that a GM sent with a command, handed out in the order that the rules ask. */
export class TableDice {
  /** Next face last. */
  readonly #faces = new Map<string, number[]>();
  #misfit: string | undefined;

  constructor(history: History, { dice, partyDice }: Pick<Command, "dice" | "partyDice">) {
    if (partyDice) this.#faces.set(rollerOf({}), partyDice.toReversed());
    const characters = dice ? history.characters() : [];
    for (const [typed, faces] of Object.entries(dice ?? {})) {
      const isNamed = ({ profile }: Character): boolean => folded(profile.name) === folded(typed);
      const id = (characters.find((each) => each.id === typed) ?? characters.find(isNamed))?.id ?? typed;
      this.#faces.set(id, [...faces.toReversed(), ...(this.#faces.get(id) ?? [])]);
    }
  }

  take({ character, sides, purpose }: DieKey): number | undefined {
    const face = this.#faces.get(rollerOf({ character }))?.pop();
    if (face === undefined || face <= sides) return face;
    const die = character ? `${purpose} of "${character}"` : `die for ${purpose}`;
    this.#misfit ??= `The ${die} is a d${sides}, which cannot show ${face}.`;
    return sides;
  }

  /** Not until a step is complete, since one that is played again may ask for other dice. */
  refuseMisfit(): void {
    if (this.#misfit) refuse(this.#misfit);
  }

  /** The faces that a character has left, in order. */
  facesOf(character: string): number[] {
    return this.#faces.get(character)?.toReversed() ?? [];
  }

  refuseLeftovers(): void {
    for (const [character, faces] of this.#faces) {
      if (faces.length === 0) continue;
      refuse(
        `The rules did not ask ${character ? `"${character}"` : "the party"} for all of those dice: ${faces.toReversed().slice(0, 10).join(", ")} left over.`,
      );
    }
  }
}

/** A die that only the table can give. */
export type MissingDie = AskedDie & { readonly target: number | undefined };

const DICE_FORESEEN = 30;

/** The refusal that asks the table to roll. */
export function askingFor(
  history: History,
  missing: readonly MissingDie[],
  foreseen: readonly MissingDie[] = [],
): Refusal {
  const wanted = ({ character, party, shared, purpose, remark, sides, target, day }: MissingDie): WantedDie => {
    const die = { purpose: purposeText(remark ? `${purpose} (${remark})` : purpose), sides, target, day };
    if (character !== undefined)
      return { character, name: history.characterTrack(character).at(day)?.profile.name ?? character, ...die };
    const id = party ?? shared?.party ?? "";
    return { party: id, name: history.partyName(id), ...die };
  };
  const all = missing.map(wanted);
  const asks = all.map(
    ({ character, name, purpose, sides, target }) =>
      `${character === undefined ? "" : `${name}'s `}${purpose} (d${sides}${target === undefined ? "" : `, needs ${target}`})`,
  );
  const dice = all.filter((die) => die.character !== undefined);
  const partyDice = all.filter((die) => die.party !== undefined);
  return new Refusal("impossible", `Roll at the table: ${asks.join(", ")}.`, {
    ...(dice.length > 0 && { dice }),
    ...(partyDice.length > 0 && { partyDice }),
    ...(foreseen.length > 0 && { laterDice: foreseen.slice(0, DICE_FORESEEN).map(wanted) }),
  });
}
