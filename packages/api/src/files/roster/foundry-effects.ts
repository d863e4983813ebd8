import { quoted } from "../fault.ts";
import type { Findings } from "../findings.ts";
import type { Actor, Effect, Item } from "./foundry-actor.ts";
import { sum } from "./recruit.ts";

/** In the order of Foundry's mode numbers, from 1, which is also the order in which it applies them. */
const MODES: readonly (readonly [name: string, apply: (value: number, by: number) => number])[] = [
  ["multiply", (value, by) => value * by],
  ["add", (value, by) => value + by],
  ["downgrade", Math.min],
  ["upgrade", Math.max],
  ["override", (_, by) => by],
];

function isInUse({ type, system: { equipped, attunement, attuned } }: Item): boolean {
  const lacksAttunement = attunement === 1 || (attunement === "required" && !attuned);
  return !lacksAttunement && (equipped !== false || type === "feat");
}

/** Older versions copy an item's effect to the actor, and newer ones leave it on the item. */
function effectsInForce({ effects, items }: Actor): Effect[] {
  const itemOf = ({ origin }: Effect): string | undefined => origin?.match(/Item\.(\w+)$/)?.[1];
  const copied = new Set(effects.flatMap((effect) => itemOf(effect) ?? []));
  const unused = new Set(items.flatMap((item) => (isInUse(item) ? [] : (item._id ?? []))));
  const onItems = items
    .filter((item) => isInUse(item) && item.type !== "spell" && !copied.has(item._id ?? ""))
    .flatMap((item) => item.effects.filter(({ transfer }) => transfer));
  return [...effects.filter((effect) => !unused.has(itemOf(effect) ?? "")), ...onItems].filter(
    ({ disabled }) => !disabled,
  );
}

/** Returns what gives the value at a path, such as `abilities.con.value`, once the actor's effects have changed it. */
export function withEffects(actor: Actor, { ignored }: Findings): (path: string, stored: unknown) => number {
  const changes = effectsInForce(actor).flatMap((effect) => effect.changes ?? effect.system?.changes ?? []);
  const worth = (formula: unknown, path: string): number | undefined => {
    const terms = String(formula ?? "").replace(/\s/g, "");
    if (/^(?:[+-]?\d+(?:[+-]\d+)*)?$/.test(terms)) return sum(terms.match(/[+-]?\d+/g)?.map(Number) ?? []);
    ignored.add(`A formula that only Foundry can work out: ${quoted(terms)} for ${path}`, actor.name);
    return undefined;
  };

  return (path, stored) => {
    const own = changes.filter(({ key }) => key === `system.${path}` || key === `data.${path}`);
    let value = worth(stored, path) ?? 0;
    for (const [index, [name, apply]] of MODES.entries()) {
      for (const change of own.filter(({ mode, type }) => type === name || mode === index + 1)) {
        const by = worth(change.value, path);
        if (by !== undefined) value = apply(value, by);
      }
    }
    return value;
  };
}
