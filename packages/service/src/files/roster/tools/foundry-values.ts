import { groupedBy } from "@waybread/core";
import { quoted } from "../../fault.ts";
import type { Findings } from "../../findings.ts";
import { sum } from "../imported-character.ts";
import { arithmetic, FORMULA_LENGTH } from "./formula.ts";
import type { Actor, Change, Effect, Item } from "./foundry-actor.ts";
import { modifierOf, proficiencyAt } from "./tool.ts";

/** How many formulas deep one may name another. */
const NESTING = 10;
/** Effects on these would change what is brought in. */
const BEARS_ON_US = /^(?:abilities\.\w+\.(?:value|mod|save)\b|attributes\.(?:hp\.(?!temp$)|prof$))/;

/** By Foundry's mode numbers, from 1. Version 14 names them instead. */
const MODES = ["multiply", "add", "downgrade", "upgrade", "override"];
const DEFAULT_PRIORITY_STEP = 10;

/** What a change makes of a formula. */
const CHANGES = new Map<string, (formula: string, by: string) => string>([
  ["multiply", (formula, by) => `(${formula}) * (${by})`],
  ["add", (formula, by) => `${formula} + (${by})`],
  ["subtract", (formula, by) => `${formula} - (${by})`],
  ["downgrade", (formula, by) => `min(${formula}, ${by})`],
  ["upgrade", (formula, by) => `max(${formula}, ${by})`],
  ["override", (_, by) => by],
]);

function modeOf({ type, mode }: Change): string {
  return type ?? MODES[(mode ?? 0) - 1] ?? "custom";
}

function priorityOf(change: Change): number {
  return change.priority ?? (MODES.indexOf(modeOf(change).replace("subtract", "add")) + 1) * DEFAULT_PRIORITY_STEP;
}

function isInUse({ type, system: { equipped, attunement, attuned } }: Item): boolean {
  const lacksAttunement = attunement === 1 || (attunement === "required" && !attuned);
  return !lacksAttunement && (equipped !== false || type === "feat");
}

/** Older versions copy an item's effect to the actor, and newer ones leave it on the item. */
function effectsInForce({ effects, items }: Actor): Effect[] {
  const itemOf = ({ origin }: Effect): string | undefined => origin?.slice(-100).match(/Item\.(\w+)$/)?.[1];
  const copied = new Set(effects.flatMap((effect) => itemOf(effect) ?? []));
  const unused = new Set(items.flatMap((item) => (isInUse(item) ? [] : (item._id ?? []))));
  const onItems = items
    .filter((item) => isInUse(item) && item.type !== "spell" && !copied.has(item._id ?? ""))
    .flatMap((item) => item.effects.filter(({ transfer }) => transfer));
  return [...effects.filter((effect) => !unused.has(itemOf(effect) ?? "")), ...onItems].filter(
    ({ disabled }) => !disabled,
  );
}

/** The changes of all effects in force, in the order that Foundry applies them, by path: `abilities.con.value`. */
function changesByPath(actor: Actor): Map<string, Change[]> {
  const all = effectsInForce(actor).flatMap((effect) => effect.changes ?? effect.system?.changes ?? []);
  const inOrder = all
    .sort((one, other) => priorityOf(one) - priorityOf(other))
    .map((change) => ({ ...change, path: change.key.replace(/^(?:system|data)\./, "") }));
  return groupedBy(inOrder, "path");
}

function identifierOf({ name, system }: Item): string {
  const words = (name ?? "").trim().toLowerCase();
  return system.identifier || words.replace(/[^\w\s-]/g, "").replace(/\s+/g, "-");
}

/** An actor's numbers as Foundry's sheet shows them: what is stored, after formulas and effects. */
export class FoundryValues {
  readonly classes: readonly Item[];
  /** Nothing for a creature with no class. */
  readonly level: number | undefined;
  readonly #changes: ReadonlyMap<string, readonly Change[]>;
  readonly #known = new Map<string, number>();
  readonly #underWay = new Set<string>();

  constructor(
    private readonly actor: Actor,
    private readonly findings: Findings,
  ) {
    this.classes = actor.items.filter(({ type }) => type === "class");
    const stored = actor.type === "character" ? (actor.system.details?.level ?? undefined) : undefined;
    this.level = this.classes.length > 0 ? sum(this.classes.map(({ system }) => system.levels ?? 1)) : stored;
    this.#changes = changesByPath(actor);
  }

  get proficiency(): number {
    const rating = this.actor.type === "npc" ? (this.actor.system.details?.cr ?? 0) : 0;
    return proficiencyAt(Math.max(this.level ?? 0, rating));
  }

  #stored(path: string): unknown {
    const step = (value: unknown, key: string): unknown =>
      typeof value === "object" && value && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
    return path.split(".").reduce(step, path.startsWith("flags.") ? this.actor : this.actor.system);
  }

  #notUnderstood(what: string, path: string): number {
    const name = this.actor.name.slice(0, 60);
    this.findings.ignored.add(`Only Foundry can work out ${what} for ${path.slice(0, 60)}`, name);
    return 0;
  }

  /** What an `@path` in a formula stands for. */
  #named(path: string): number | undefined {
    const [, ability] = /^abilities\.(str|dex|con|int|wis|cha)\.mod$/.exec(path) ?? [];
    const [, identifier] = /^classes\.([\w-]+)\.levels$/.exec(path) ?? [];
    if (this.#underWay.has(path) || this.#underWay.size > NESTING) return undefined;
    if (ability) return this.#underWay.has(`abilities.${ability}.value`) ? undefined : this.modifier(ability);
    if (identifier) return this.classes.find((each) => identifierOf(each) === identifier)?.system.levels ?? undefined;
    if (path === "details.level") return this.level;
    if (path === "prof" || path === "attributes.prof") return this.proficiency;
    return typeof this.#stored(path) === "number" ? this.at(path) : undefined;
  }

  /** The number at a path such as `abilities.con.value`. `base` stands in for what is stored. */
  at(path: string, base: unknown = this.#stored(path)): number {
    const known = this.#known.get(path);
    if (known !== undefined) return known;
    this.#underWay.add(path);
    const own =
      typeof base === "string" ? base.trim() || "0" : String(typeof base === "object" ? 0 : Number(base ?? 0));
    let formula = own;
    for (const change of this.#changes.get(path) ?? []) {
      // Only a module of Foundry's can make a change of any other mode.
      const next = CHANGES.get(modeOf(change))?.(formula, String(change.value ?? "").trim() || "0");
      if (next === undefined) this.#notUnderstood("a custom effect", path);
      else formula = next.slice(0, FORMULA_LENGTH + 1);
    }
    const figures = formula
      .slice(0, FORMULA_LENGTH + 1)
      .replace(/@([\w.-]*\w)/g, (name, named) => `(${this.#named(named) ?? this.#notUnderstood(quoted(name), path)})`);
    // As in Foundry, dice or a slip spoil a whole formula, but a plain number stays as it is stored.
    const worth =
      arithmetic(figures) ?? this.#notUnderstood(quoted(formula), path) + (typeof base === "number" ? base : 0);
    this.#underWay.delete(path);
    this.#known.set(path, worth);
    return worth;
  }

  modifier(ability: string): number {
    return modifierOf(this.at(`abilities.${ability}.value`));
  }

  /** Names the effects on scores, saves and hit points that nothing has read. */
  remarkOnUnread(): void {
    for (const path of this.#changes.keys()) {
      if (BEARS_ON_US.test(path) && !this.#known.has(path) && !path.includes(".hp.bonuses."))
        this.#notUnderstood("an effect", path);
    }
  }
}
