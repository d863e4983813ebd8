import { ABILITIES, type Ability, type Character, type GameEvent, type Loss, pointsIn } from "@waybread/core";

const ALL = Number.POSITIVE_INFINITY;

function levelsBy(event: GameEvent): number {
  if (event.type === "levels-drained") return event.levels;
  return event.type === "levels-restored" ? -event.levels : 0;
}

function stepsBy(event: GameEvent, ability: Ability): number {
  if (!("ability" in event) || event.ability !== ability) return 0;
  return event.type === "ability-damaged" ? (event.steps ?? 0) : -(event.steps ?? ALL);
}

/** A character less the steps and negative levels that some secrets gave, and have not yet taken away again. */
export function withoutSecrets(character: Character, secrets: readonly GameEvent[]): Character {
  const hidden = (by: (event: GameEvent) => number): number =>
    secrets.reduce((sum, event) => Math.max(0, sum + by(event)), 0);
  const steps = ABILITIES.flatMap((ability): Loss[] => {
    const points = pointsIn(character.steps, ability) - hidden((event) => stepsBy(event, ability));
    return points > 0 ? [{ cause: "damage", ability, points }] : [];
  });
  return { ...character, steps, negativeLevels: Math.max(0, character.negativeLevels - hidden(levelsBy)) };
}
