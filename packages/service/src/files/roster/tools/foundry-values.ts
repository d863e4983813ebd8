import { quoted } from "../../fault.ts";
import type { Findings } from "../../findings.ts";
import { sum } from "../imported-character.ts";
import { arithmetic, FORMULA_LENGTH } from "./formula.ts";
import type { Actor, Change, Item } from "./foundry-actor.ts";
import { changed, changesByPath } from "./foundry-effects.ts";
import { modifierOf, proficiencyAt } from "./tool.ts";

/** How many formulas deep one may name another. */
const NESTING = 10;
/** Effects on these would change what is brought in. */
const BEARS_ON_US = /^(?:abilities\.\w+\.(?:value|mod|save)\b|attributes\.(?:hp\.(?!temp$)|prof$))/;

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
      const next = changed(formula, change);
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
