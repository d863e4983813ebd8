/** For each optional function of `Hooks`, the list of those that some mechanic has, in the rulebook's order. */
export type Gathered<Hooks> = { readonly [Name in keyof Hooks]-?: readonly NonNullable<Hooks[Name]>[] };

export function gather<Hooks>(
  mechanics: readonly Hooks[],
): <Name extends keyof Hooks>(name: Name) => NonNullable<Hooks[Name]>[] {
  return (name) => mechanics.flatMap((mechanic) => mechanic[name] ?? []) as NonNullable<Hooks[typeof name]>[];
}
