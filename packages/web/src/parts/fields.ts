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

export function useFields<Values>(initial: Values): [Values, Binder<Values>, (values: Values) => void] {
  const [values, setValues] = useState(initial);
  return [values, bind(values, setValues), setValues];
}

/** With the item if it was without, and the other way round. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((each) => each !== item) : [...items, item];
}
