import * as z from "zod";
import { characterName, dayOrDate, id, labelled, partyName, whole } from "./fields.ts";
import { LIMITS } from "./limits.ts";

const faceLists = z.array(z.array(whole(1)).max(LIMITS.dicePerCharacter)).max(LIMITS.characters);

// Not z.record, which would drop the dice of a character called __proto__.
const tableDice = z
  .unknown()
  .refine(
    (dice) =>
      typeof dice === "object" && !!dice && !Array.isArray(dice) && faceLists.safeParse(Object.values(dice)).success,
    'Dice are a list of whole faces for each character, such as {"jepper": [17, 4]}',
  )
  .meta({
    type: "object",
    additionalProperties: { type: "array", items: { type: "integer", minimum: 1 } },
  }) as z.ZodType<Record<string, number[]>, Record<string, number[]>>;

export const note = labelled(
  z.string().max(LIMITS.noteLength).optional(),
  "Note",
  "A remark, or the reason for a correction",
);

/** Fields that every command takes. */
export const anyCommand = {
  note,
  dice: labelled(tableDice.optional(), "Table dice", "Faces rolled at the table, in the order that the rules ask"),
  cascade: labelled(z.boolean().optional(), "Strike what depends on it", "Also undo what would be left with no place"),
};

/** Fields that put a command in the past. */
export const backdating = {
  day: labelled(dayOrDate.optional(), "Day", "Enter it on this earlier day"),
  before: labelled(id.optional(), "Before", "Enter it just before this event"),
};

export const forCharacters = {
  character: characterName.optional(),
  characters: labelled(z.array(characterName).min(1).max(LIMITS.characters).optional(), "Characters"),
};
export const forParty = { party: partyName.optional() };
export const secrecy = { secret: labelled(z.boolean().optional(), "Secret", "Hide it from players until revealed") };

export type CommandGroup =
  "wounds" | "meals" | "air" | "ailments" | "scores" | "time" | "supplies" | "light" | "party" | "sessions" | "sheet";

/** How a command presents itself. `main` is the field that a bare value fills: the 4 of `drink jepper 4`. */
export interface About {
  readonly title: string;
  readonly description: string;
  readonly main?: string;
  /** The fields of a typical use. */
  readonly example: Readonly<Record<string, unknown>>;
  /** The menu that it is listed under. */
  readonly group?: CommandGroup;
  /** What else a GM may type for it in quick entry, besides its title. */
  readonly words?: readonly string[];
  /** The condition that it is a way out of. A card that shows that condition has a button for it. */
  readonly ends?: string;
  /** The optional part of the game without which it is refused, and not offered. */
  readonly feature?: string;
  /** Fields that are offered only with an optional part of the game. */
  readonly fieldFeatures?: Readonly<Record<string, string>>;
}

export type Shaped<Type extends string, Fields extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Fields,
  z.core.$strict
>;

export function shaped<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): Shaped<Type, Fields> {
  return z.strictObject({ type: z.literal(type), ...fields }) as unknown as Shaped<Type, Fields>;
}

export function command<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  { example, ...about }: About,
  fields: Fields,
): Shaped<Type, Fields & typeof anyCommand> {
  return shaped(type, { ...fields, ...anyCommand }).meta({ ...about, examples: [{ type, ...example }] });
}
