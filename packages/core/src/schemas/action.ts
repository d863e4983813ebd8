import * as z from "zod";
import { characterName, dayNumber, dayOrDate, id, labelled, partyName, whole } from "../model/fields.ts";
import { LIMITS } from "../model/limits.ts";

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

const note = labelled(z.string().max(LIMITS.noteLength).optional(), "Note", "A remark, or the reason for a correction");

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

/**
 * Fields that every event has. `amends` and `before` hold the id that an event had when it was first entered.
 * An event that is moved to another day is entered there anew, and `movedFrom` holds the id that it first had.
 */
export const anyEvent = {
  id,
  day: dayNumber,
  note,
  amends: id.optional(),
  before: id.optional(),
  movedFrom: id.optional(),
};

/** How a command presents itself. `main` is the field that a bare value fills: the 4 of `drink jepper 4`. */
export interface About {
  readonly title: string;
  readonly description: string;
  readonly main?: string;
  /** The fields of a typical use. */
  readonly example: Readonly<Record<string, unknown>>;
}

type Shaped<Type extends string, Fields extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<Type> } & Fields,
  z.core.$strict
>;

function shaped<Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields): Shaped<Type, Fields> {
  return z.strictObject({ type: z.literal(type), ...fields }) as unknown as Shaped<Type, Fields>;
}

export function command<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  { example, ...about }: About,
  fields: Fields,
): Shaped<Type, Fields & typeof anyCommand> {
  return shaped(type, { ...fields, ...anyCommand }).meta({ ...about, examples: [{ type, ...example }] });
}

export function event<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): Shaped<Type, Fields & typeof anyEvent> {
  return shaped(type, { ...anyEvent, ...fields });
}

/** A command that is stored as it is given: one event, with the same fields, for each subject. */
export interface Action<Type extends string, Past extends string, Fields extends z.ZodRawShape, Asked, Stored> {
  readonly command: Shaped<Type, Asked & Fields & typeof backdating & typeof anyCommand>;
  readonly event: Shaped<Past, Stored & Fields & typeof anyEvent>;
}

export function characterAction<Type extends string, Past extends string, Fields extends z.ZodRawShape>(
  type: Type,
  past: Past,
  about: About,
  fields: Fields,
): Action<Type, Past, Fields, typeof forCharacters, { character: typeof id }> {
  return {
    command: command(
      type,
      { ...about, example: { character: "jepper", ...about.example } },
      { ...forCharacters, ...fields, ...backdating },
    ),
    event: event(past, { character: id, ...fields }),
  };
}

export function partyAction<Type extends string, Past extends string, Fields extends z.ZodRawShape>(
  type: Type,
  past: Past,
  about: About,
  fields: Fields,
): Action<Type, Past, Fields, typeof forParty, { party: typeof id }> {
  return {
    command: command(type, about, { ...forParty, ...fields, ...backdating }),
    event: event(past, { party: id, ...fields }),
  };
}
