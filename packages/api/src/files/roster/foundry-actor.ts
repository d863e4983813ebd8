import * as z from "zod";

// Only what is read, in every shape that it has had from dnd5e 1.x to 5.x.
const figure = z.union([
  z.number(),
  z
    .string()
    .regex(/^-?\d+$/)
    .transform(Number),
]);
const perhaps = z.union([figure, z.literal("").transform(() => undefined)]).nullish();
const formula = z.union([z.string(), z.number()]).nullish();

/** Before 2.0, `system` was called `data`. */
function withSystem<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((document) => {
    const { system, data } = (document ?? {}) as Record<string, unknown>;
    return { ...(document as object), system: system ?? data ?? {} };
  }, schema);
}

const changes = z
  .array(z.object({ key: z.string().default(""), mode: perhaps, type: z.string().optional(), value: z.unknown() }))
  .optional();

const effect = z.object({
  origin: z.string().nullish(),
  disabled: z.boolean().nullish(),
  transfer: z.boolean().nullish(),
  changes,
  system: z.object({ changes }).optional(),
  flags: z.object({ dnd5e: z.object({ exhaustionLevel: perhaps }).optional() }).optional(),
});
export type Effect = z.output<typeof effect>;

const advancement = z.object({ type: z.string(), value: z.unknown().optional() });

const item = withSystem(
  z.object({
    _id: z.string().nullish(),
    type: z.string(),
    effects: z.array(effect).default([]),
    system: z.object({
      equipped: z.boolean().nullish(),
      attunement: formula,
      attuned: z.boolean().nullish(),
      levels: perhaps,
      hitDice: z.string().nullish(),
      hd: z.object({ denomination: z.string().nullish() }).nullish(),
      advancement: z
        .union([z.array(advancement), z.record(z.string(), advancement).transform((each) => Object.values(each))])
        .default([]),
      spellcasting: z.object({ ability: z.string().nullish() }).optional().catch(undefined),
    }),
  }),
);
export type Item = z.output<typeof item>;

const ability = z.object({ value: figure, proficient: perhaps });

export const actorSchema = withSystem(
  z.object({
    name: z.string(),
    type: z.string(),
    items: z.array(item).default([]),
    effects: z.array(effect).default([]),
    system: z.object({
      abilities: z.object({ str: ability, dex: ability, con: ability, int: ability, wis: ability, cha: ability }),
      attributes: z.object({
        exhaustion: perhaps,
        hp: z.object({
          value: perhaps,
          max: perhaps,
          temp: perhaps,
          tempmax: perhaps,
          formula,
          bonuses: z.object({ level: formula, overall: formula }).nullish(),
        }),
      }),
      details: z.object({ level: perhaps }).optional(),
    }),
  }),
);
export type Actor = z.output<typeof actorSchema>;

const source = z.object({ system: z.string().nullish(), systemId: z.string().nullish() }).nullish();

/** What every game's Foundry export has, with the places where it may name the game. */
export const anyActor = z.object({
  name: z.string(),
  type: z.string(),
  items: z.array(z.unknown()),
  _stats: z.object({ systemId: z.string().nullish(), exportSource: source }).nullish(),
  flags: z.object({ exportSource: source }).nullish(),
});
