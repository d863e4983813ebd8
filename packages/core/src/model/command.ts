import * as z from "zod";
import { ABOUT, type About, aboutAmong } from "./about.ts";
import { characterName, dayOrDate, flag, id, labelled, partyName, whole } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { choiceTitle } from "./titles.ts";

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
  partyDice: labelled(
    z.array(whole(1)).max(LIMITS.dicePerCharacter).optional(),
    "Party dice",
    "Faces rolled at the table for roll tables and getting lost, in order",
  ),
  cascade: flag("Strike what depends on it", "Also undo what would be left with no place"),
};

/** Fields that put a command in the past. */
export const backdating = {
  day: labelled(dayOrDate.optional(), "Day", "Enter it on this earlier day or, in town, a later one"),
  before: labelled(id.optional(), "Before", "Enter it just before this event"),
};

export const forCharacters = {
  character: characterName.optional(),
  characters: labelled(z.array(characterName).min(1).max(LIMITS.characters).optional(), "Characters"),
};
export const forParty = { party: partyName.optional() };
export const secrecy = { secret: flag("Secret", "Hide it from players until revealed") };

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

/** How a command is offered, as it is declared. */
export interface Declared extends Omit<About, "title" | "example"> {
  /** If it is not the command's name as words. */
  readonly title?: string;
  /** If it is not the first field that must be given. */
  readonly main?: string;
  readonly example?: About["example"];
}

/** A command's schema. `aboutOf` gives back how it is offered. */
export function command<Type extends string, Fields extends z.ZodRawShape>(
  definition: Declared & { readonly command: Type; readonly fields: Fields },
): Shaped<Type, Fields & typeof anyCommand> {
  const { command: type, fields, title = choiceTitle(type), description, example = {} } = definition;
  const main =
    definition.main ?? Object.entries(fields).find(([, field]) => !z.safeParse(field, undefined).success)?.[0];
  const examples = [{ type, ...example }];
  const schema = shaped(type, { ...fields, ...anyCommand }).meta({ title, description, examples });
  ABOUT.set(schema, aboutAmong({ ...definition, title, main, example }));
  return schema;
}
