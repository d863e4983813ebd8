// Only what is read of a character as version 5 of the service gives it.
import * as z from "zod";
import { figure, flag, listOf, perhaps, text } from "../../formats/values.ts";

function list<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>[]> {
  return z.preprocess((value) => value ?? [], listOf(schema)).default([]);
}

const scores = list(z.object({ id: figure, value: perhaps }));

const modifier = z.object({
  type: z.string(),
  subType: text,
  value: perhaps,
  statId: perhaps,
  restriction: text,
  componentId: perhaps,
});
export type Modifier = z.output<typeof modifier>;
const modifiers = list(modifier);

const feature = z.object({ id: figure, requiredLevel: perhaps });

const characterClass = z.object({
  level: figure,
  isStartingClass: flag,
  definition: z.object({ name: text, hitDice: perhaps, spellCastingAbilityId: perhaps }),
  subclassDefinition: z.object({ classFeatures: list(feature) }).nullish(),
  classFeatures: list(z.object({ definition: feature })),
});
export type CharacterClass = z.output<typeof characterClass>;

export const characterSchema = z.object({
  id: perhaps,
  name: z.string(),
  baseHitPoints: figure,
  bonusHitPoints: perhaps,
  overrideHitPoints: perhaps,
  removedHitPoints: perhaps,
  temporaryHitPoints: perhaps,
  stats: scores,
  bonusStats: scores,
  overrideStats: scores,
  race: z.object({ sizeId: perhaps }).nullish(),
  background: z.object({ definition: z.object({ grantedFeats: list(z.object({ name: text })) }).nullish() }).nullish(),
  classes: list(characterClass),
  conditions: list(z.object({ id: figure, level: perhaps })),
  characterValues: list(
    z.object({ typeId: figure, valueId: perhaps.catch(undefined), value: perhaps.catch(undefined) }),
  ),
  inventory: list(
    z.object({
      equipped: flag,
      isAttuned: flag,
      definition: z.object({ canEquip: flag, canAttune: flag, isConsumable: flag, grantedModifiers: modifiers }),
    }),
  ),
  modifiers: z.object({
    race: modifiers,
    class: modifiers,
    background: modifiers,
    feat: modifiers,
    condition: modifiers,
  }),
});
export type BeyondCharacter = z.output<typeof characterSchema>;
