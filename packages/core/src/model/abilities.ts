export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export function byAbility<Value>(read: (ability: Ability) => Value): Record<Ability, Value> {
  return { str: read("str"), dex: read("dex"), con: read("con"), int: read("int"), wis: read("wis"), cha: read("cha") };
}
