// Makes values from JSON Schema: mostly ones that fit, now and then one at a limit or past it.
import { shapeOfJsonSchema } from "@waybread/core";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const ODDITIES = [
  null,
  true,
  -1,
  0.5,
  1e21,
  "",
  " ",
  "__proto__",
  "\u0000",
  "\ud800",
  "=1+1",
  "龍",
  "x".repeat(300),
  [],
  {},
  [[]],
];
/** How often, in a hundred, an optional field is given. Most commands get nowhere without the likelier ones. */
const LIKELIHOOD = {
  character: 90,
  party: 60,
  event: 40,
  secret: 40,
  characters: 8,
  dice: 3,
  before: 4,
  day: 15,
  from: 4,
  basis: 3,
};

export class Inventor {
  /** Values that mean something in the campaign, by the name of the field that takes them. */
  readonly known: Record<string, unknown[]> = Object.create(null);
  readonly #dice;

  constructor(seed: number) {
    this.#dice = xoroshiro128plus(seed);
  }

  between = (least: number, most: number): number => uniformInt(this.#dice, least, most);
  chance = (inAHundred: number): boolean => this.between(1, 100) <= inAHundred;
  oneOf = <Item>(items: Item[]): Item => items[this.between(0, items.length - 1)];

  value(schema, field = ""): unknown {
    return this.#fitting(shapeOfJsonSchema(schema), field);
  }

  #fitting({ variants }, field: string): unknown {
    if (this.chance(2)) return this.oneOf(ODDITIES);
    const { kind, value, choices, item, members = [], ...limits } = this.oneOf(variants);
    if (kind === "fixed") return value;
    if (kind === "choice") return this.oneOf(choices);
    if (kind === "list") {
      const length = limits.least > 3 ? limits.least : this.between(1, 3);
      return Array.from({ length }, () => this.#fitting(item, field));
    }
    if (this.known[field]?.length && this.chance(95)) return this.oneOf(this.known[field].slice(-40));
    if (kind === "flag") return this.chance(50);
    if (kind === "null") return null;
    if (kind === "number") return this.#number(limits);
    if (kind === "text") return this.oneOf(["1", "2", "true", "Rain", `new-${this.between(1, 9)}`]);
    const given = members.filter(({ name, required }) => required || this.chance(LIKELIHOOD[name] ?? 25));
    return Object.fromEntries(given.map(({ name, shape }) => [name, this.#fitting(shape, name)]));
  }

  #number({ whole, least: minimum = 0, most: maximum = 100 }): number {
    if (this.chance(3)) return this.oneOf([minimum, maximum, minimum - 1, maximum + 1]);
    const least = Math.ceil(Math.max(minimum, -3));
    return this.between(least, Math.min(maximum, least + 7)) + (!whole && this.chance(20) ? 0.25 : 0);
  }
}
