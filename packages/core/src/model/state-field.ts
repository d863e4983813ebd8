/**
 * What the mechanics keep about a character or a party: the fields that are not at their initial values, in the order
 * of their names. It is a chain because most have one or two, or none, and every rule looks for its own.
 */
export type MechanicState = { readonly name: string; readonly value: unknown; readonly rest: MechanicState } | null;

/** One value that a mechanic keeps about each character, or about each party. */
export class StateField<Value> {
  /** `name` is unique among all mechanics. Values are plain data, and are replaced rather than changed. */
  constructor(
    readonly name: string,
    readonly initial: Value,
  ) {}

  of({ mechanics }: { readonly mechanics: MechanicState }): Value {
    for (let kept = mechanics; kept; kept = kept.rest) if (kept.name === this.name) return kept.value as Value;
    return this.initial;
  }

  /** The initial value is never kept, so two states that mean the same are equal. */
  in(state: MechanicState, value: Value): MechanicState {
    const isInitial = value === this.initial || (Array.isArray(value) && value.length === 0);
    return isInitial ? dropped(state, this.name) : kept(state, this.name, value);
  }
}

function dropped(state: MechanicState, name: string): MechanicState {
  if (!state || state.name === name) return state?.rest ?? null;
  return withRest(state, dropped(state.rest, name));
}

function kept(state: MechanicState, name: string, value: unknown): MechanicState {
  if (state?.name === name) return state.value === value ? state : { name, value, rest: state.rest };
  return state && state.name < name ? withRest(state, kept(state.rest, name, value)) : { name, value, rest: state };
}

function withRest(state: NonNullable<MechanicState>, rest: MechanicState): MechanicState {
  return rest === state.rest ? state : { name: state.name, value: state.value, rest };
}

/** The same list if nothing is to go, so that a state is replaced only when it really changes. */
export function without<Item>(items: readonly Item[], goes: (item: Item) => boolean): readonly Item[] {
  return items.some(goes) ? items.filter((item) => !goes(item)) : items;
}
