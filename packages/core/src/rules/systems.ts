import type { Rules } from "../schemas/settings.ts";
import { simple } from "./ability-damage/simple.ts";
import { standard } from "./ability-damage/standard.ts";
import { steps } from "./ability-damage/steps.ts";
import { breath2014 } from "./air/breath-2014.ts";
import { breath2024 } from "./air/breath-2024.ts";
import { heldBreath } from "./air/held-breath.ts";
import { statLoss2e } from "./air/stat-loss-2e.ts";
import { statLoss3e } from "./air/stat-loss-3e.ts";
import { HEALING } from "./healing.ts";
import { MODIFIERS } from "./modifiers.ts";
import { FEATURES, type Feature, type RuleSystem } from "./rule-system.ts";
import { exhaustion2014 } from "./sustenance/exhaustion-2014.ts";
import { exhaustion2024 } from "./sustenance/exhaustion-2024.ts";
import { hungerDie } from "./sustenance/hunger-die.ts";
import { statLoss } from "./sustenance/stat-loss.ts";
import { THRESHOLDS } from "./thresholds.ts";
import { AT_ZERO_HP } from "./zero-hit-points.ts";

/** Every rule system, under the setting that chooses it. Settings, forms and help are all made from this. */
export const SYSTEMS = {
  sustenance: {
    "stat-loss": statLoss,
    "exhaustion-2014": exhaustion2014,
    "exhaustion-2024": exhaustion2024,
    "hunger-die": hungerDie,
  },
  air: {
    "stat-loss-2e": statLoss2e,
    "stat-loss-3e": statLoss3e,
    "held-breath": heldBreath,
    "breath-2014": breath2014,
    "breath-2024": breath2024,
  },
  abilityDamage: { standard, simple, steps },
  thresholds: THRESHOLDS,
  healing: HEALING,
  atZeroHp: AT_ZERO_HP,
  modifiers: MODIFIERS,
};

export function systemsInForce(rules: Rules): RuleSystem[] {
  return [
    SYSTEMS.sustenance[rules.sustenance],
    SYSTEMS.air[rules.air],
    SYSTEMS.abilityDamage[rules.abilityDamage],
    SYSTEMS.healing[rules.healing],
  ];
}

export function featuresOf(rules: Rules): Feature[] {
  return [...new Set(systemsInForce(rules).flatMap((system) => system.features ?? []))];
}

/** Why these rules have no place for a feature, with the settings that would; nothing if they have it. */
export function lacks(rules: Rules, feature: Feature): string | undefined {
  if (systemsInForce(rules).some((system) => system.features?.includes(feature))) return undefined;
  const settings = Object.entries(SYSTEMS).flatMap(([setting, choices]) =>
    Object.entries<RuleSystem>(choices)
      .filter(([, system]) => system.features?.includes(feature))
      .map(([choice]) => `${setting} to "${choice}"`),
  );
  return `These rules have no use for ${FEATURES[feature]}. To allow it, set ${settings.join(", or ")}.`;
}
