import type * as z from "zod";
import type { Character } from "../model/character.ts";
import { secrecy } from "../model/command.ts";
import { originOf } from "../model/event.ts";
import { labelled } from "../model/fields.ts";
import { capitalized, commas, signed } from "../model/wording.ts";
import { characterAction } from "./action.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { Entered } from "./day-log.ts";
import type { Impossible } from "./day-state.ts";
import type { Figure } from "./figure.ts";

/** One field of `adjust`. */
export interface Adjustment<By = unknown> {
  readonly id: string;
  readonly label: string;
  readonly by: z.ZodType;
  /** As it is stored, if that is not as it was given. */
  resolve?(by: By, entered: Entered): By;
  text(by: By, entered: Entered): string;
  /** Whether someone has no such thing, and is passed over among several. */
  lacks?(character: Character): boolean;
  forbid?(who: CharacterInPlay, by: By): Impossible;
  play(who: CharacterInPlay, by: By, origin: string): void;
}

/** The `adjust` command, with a field for each figure that the GM may move by hand, and for each of the `others`. */
export function adjustAction(figures: readonly Figure[], others: readonly Adjustment[]) {
  const adjustable = figures.flatMap(({ id, label, adjust }) =>
    adjust ? { id, label, text: (by: number) => `${label} ${signed(by)}`, ...adjust } : [],
  );
  const all: readonly Adjustment[] = [...adjustable, ...others];
  const moved = (event: object): [Adjustment, unknown][] =>
    all.flatMap((each) => (Reflect.get(event, each.id) === undefined ? [] : [[each, Reflect.get(event, each.id)]]));
  const fields: Record<never, never> = Object.fromEntries(
    all.map(({ id, label, by }) => [id, labelled(by.optional(), capitalized(label), by.meta()?.description)]),
  );
  return characterAction({
    command: "adjust",
    event: "adjusted",
    description: "Add to a number on the sheet, such as exhaustion or a meter; a negative number takes away",
    example: { [adjustable[0]?.id ?? ""]: 1 },
    group: "ailments",
    words: [
      { text: "gains", values: {} },
      ...["loses", "remove"].map((text) => ({ text, subtracts: true }) as const),
      ...adjustable.map(({ id, label }) => ({ text: label, main: id })),
    ],
    calledBy: others[0]?.id,
    fields: { ...fields, ...secrecy },
    // Each is offered only where the campaign has some.
    fieldFeatures: Object.fromEntries(others.map(({ id }) => [id, id])),
    fieldsNeed: Object.fromEntries(adjustable.flatMap(({ id, feature }) => (feature ? [[id, feature]] : []))),
    check: (event) => moved(event).length === 0 && `Give ${all.map(({ id }) => id).join(" or ")}.`,
    decide: (asked, { entered }) => ({
      ...asked,
      ...Object.fromEntries(moved(asked).map(([each, by]) => [each.id, each.resolve?.(by, entered) ?? by])),
    }),
    skips: (character, event) => moved(event).some(([each]) => each.lacks?.(character)),
    sentence: (event, { who, entered }) =>
      `${who}: ${commas(...moved(event).map(([each, by]) => each.text(by, entered)))}`,
    play(who, event) {
      const [refusal] = moved(event).flatMap(([figure, by]) => figure.forbid?.(who, by) || []);
      if (refusal) return refusal;
      for (const [figure, by] of moved(event)) if (!who.dead) figure.play(who, by, originOf(event));
    },
  });
}
