import type { Feature } from "../rules/rule-system.ts";
import { featuresOf, lacks } from "../rules/systems.ts";
import { ACTIONS, COMMANDS, type CommandType } from "../schemas/commands.ts";
import type { EventType, GameEvent } from "../schemas/events.ts";
import type { Rules } from "../schemas/settings.ts";

const NEEDS: { readonly [Type in EventType]?: Feature } = {
  exerted: "exertion",
  rested: "rests",
  quaffed: "potions",
  adjusted: "exhaustion",
  "encounter-started": "encounters",
  "encounter-ended": "encounters",
};

/** The fields that only some rules can read. */
export const FIELD_NEEDS: Readonly<Record<string, Feature>> = {
  effect: "toxic-clouds",
  hungerDie: "hunger-die",
  points: "points",
  to: "points",
  steps: "steps",
};

const WITH_SUCH_FIELDS: readonly EventType[] = ["breath-lost", "adjusted", "ability-damaged"];

/** Why the rules give an event no meaning, if they give it none. */
export function meaningless(event: GameEvent, rules: Rules): string | undefined {
  const lacking = (feature: Feature | undefined): string | undefined => feature && lacks(rules, feature);
  if (WITH_SUCH_FIELDS.includes(event.type)) {
    const field = Object.keys(event).find((each) => lacking(FIELD_NEEDS[each]));
    if (field) return lacking(FIELD_NEEDS[field]);
  }
  return lacking(NEEDS[event.type]);
}

export function commandsWithMeaning(rules: Rules): CommandType[] {
  const features = featuresOf(rules);
  const without = ACTIONS.filter(({ event }) => {
    const feature = NEEDS[event.shape.type.value];
    return feature && !features.includes(feature);
  }).map(({ command }): CommandType => command.shape.type.value);
  return COMMANDS.map((command) => command.shape.type.value).filter((type) => !without.includes(type));
}
