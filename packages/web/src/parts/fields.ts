import { useState } from "react";

/** What ties an input to its value. Undefined is empty. */
export interface Bound<Value> {
  readonly value: Value | undefined;
  onChange(value: Value | undefined): void;
}

type Binder<Values> = <Name extends keyof Values>(name: Name) => Bound<NonNullable<Values[Name]>>;

/** Ties inputs to the fields of one value: `<TextInput {...field("name")} />`. */
export function bind<Values>(values: Values, onChange: (values: Values) => void): Binder<Values> {
  return (name) => ({ value: values[name] ?? undefined, onChange: (value) => onChange({ ...values, [name]: value }) });
}

/** The same for values by id, where an empty one is left out, and having none is being empty. */
export function bindSparse<Value>(
  values: Readonly<Record<string, Value>>,
  onChange: (values: Record<string, Value> | undefined) => void,
): Binder<Record<string, Value | undefined>> {
  // With no prototype, since "constructor" is a good id.
  return bind(Object.assign(Object.create(null), values), (all: Record<string, Value>) => {
    const given = Object.entries(all).filter(([, value]) => value !== undefined);
    onChange(given.length > 0 ? Object.fromEntries(given) : undefined);
  });
}

export function useFields<Values>(initial: Values): [Values, Binder<Values>, (values: Values) => void] {
  const [values, setValues] = useState(initial);
  return [values, bind(values, setValues), setValues];
}

/** With the item if it was without, and the other way round. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
