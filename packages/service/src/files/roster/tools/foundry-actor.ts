// Only what is read, in every shape that it has had from dnd5e 1.x to 5.x.
import { byAbility } from "@waybread/core";
import * as z from "zod";
import { figure, flag, listOf, perhaps, text } from "../../formats/values.ts";

const formula = z.union([z.string(), z.number()]).nullish();

/** Before 2.0, `system` was called `data`. */
function withSystem<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((document) => {
    const { system, data } = (document ?? {}) as Record<string, unknown>;
    return { ...(document as object), system: system ?? data ?? {} };
  }, schema);
}

const change = z.object({
  key: z.string().default(""),
  mode: perhaps,
  type: text,
  priority: perhaps,
  value: z.union([formula, z.boolean().transform(Number)]).catch("?"),
});
export type Change = z.output<typeof change>;

const effect = z.object({
  origin: text,
  disabled: flag,
  transfer: flag,
  changes: listOf(change).optional(),
  system: z.object({ changes: listOf(change).optional() }).optional(),
  flags: z.object({ dnd5e: z.object({ exhaustionLevel: perhaps }).optional() }).optional(),
});
export type Effect = z.output<typeof effect>;

const advancements = z.preprocess(
  (all) => (typeof all === "object" && all ? Object.values(all) : []),
  listOf(z.object({ type: z.string(), value: z.unknown().optional() })),
);

const item = withSystem(
  z.object({
    _id: text,
    name: text,
    type: z.string(),
    effects: listOf(effect).default([]),
    system: z.object({
      identifier: text,
      equipped: flag,
      attunement: formula,
      attuned: flag,
      levels: perhaps,
      hitDice: text,
      hd: z.object({ denomination: text }).nullish(),
      advancement: advancements.default([]),
      spellcasting: z.object({ ability: text }).optional().catch(undefined),
    }),
  }),
);
export type Item = z.output<typeof item>;

// Loose, since a formula can name any stored number.
export const actorSchema = withSystem(
  z.object({
    name: z.string(),
    type: z.string(),
    items: listOf(item).default([]),
    effects: listOf(effect).default([]),
    flags: z.unknown().optional(),
    system: z.looseObject({
      abilities: z.object(byAbility(() => z.looseObject({ value: figure }))),
      attributes: z.looseObject({
        exhaustion: perhaps,
        hp: z.looseObject({ value: perhaps, max: perhaps, temp: perhaps, formula }),
      }),
      details: z.looseObject({ level: perhaps, cr: perhaps.catch(undefined) }).optional(),
      skills: z.looseObject({ sur: z.looseObject({ ability: text }).optional() }).optional(),
      traits: z.looseObject({ size: text }).optional(),
    }),
  }),
);
export type Actor = z.output<typeof actorSchema>;

const source = z.object({ system: text, systemId: text, uuid: text }).nullish();

/** What every game's Foundry export has, with the places where it may name the game and itself. */
export const anyActor = z.object({
  _id: text,
  name: z.string(),
  type: z.string(),
  items: z.custom(Array.isArray),
  _stats: z.object({ systemId: text, exportSource: source }).nullish(),
  flags: z.object({ exportSource: source }).nullish(),
});
