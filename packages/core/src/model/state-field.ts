/** What the mechanics keep about a character or a party, by the names of their fields. */
export type MechanicState = Readonly<Record<string, unknown>>;

/** One value that a mechanic keeps about each character, or about each party. */
export class StateField<Value> {
  /** `name` is unique among all mechanics. Values are plain data, and are replaced rather than changed. */
  constructor(
    readonly name: string,
    readonly initial: Value,
  ) {}

  of({ mechanics }: { readonly mechanics: MechanicState }): Value {
    return (mechanics[this.name] as Value | undefined) ?? this.initial;
  }

  /** The initial value is never kept, so two states that mean the same are equal. */
  in(state: MechanicState, value: Value): MechanicState {
    const isInitial = value === this.initial || (Array.isArray(value) && value.length === 0);
    if (!isInitial) return value === state[this.name] ? state : { ...state, [this.name]: value };
    if (!(this.name in state)) return state;
    const { [this.name]: _, ...others } = state;
    return others;
  }
}

/** The same list if nothing is to go, so that a state is replaced only when it really changes. */
export function without<Item>(items: readonly Item[], goes: (item: Item) => boolean): readonly Item[] {
  return items.some(goes) ? items.filter((item) => !goes(item)) : items;
}
