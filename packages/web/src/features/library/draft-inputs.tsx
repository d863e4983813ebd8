// Inputs that each edit one field of the draft, and show what is wrong with it.

import { createContext, type ReactNode, use } from "react";
import { type ByMeter, MeterInputs } from "../../commands/forms/meter-inputs.tsx";
import { amountIn } from "../../commands/hazards/short-form.ts";
import { Chips } from "../../parts/chips.tsx";
import type { Bound } from "../../parts/fields.ts";
import { Checkbox, NumberInput, type Option, Select, TextInput } from "../../parts/inputs.tsx";
import { DurationInput } from "./duration-input.tsx";
import type { Draft } from "./kind-form.ts";

export type Path = readonly (string | number)[];

function withValue<Whole>(whole: Whole, [key, ...rest]: Path, value: unknown): Whole {
  if (key === undefined) return value as Whole;
  const part = withValue(Object(whole)[key], rest, value);
  return (Array.isArray(whole) ? whole.with(key as number, part) : { ...whole, [key]: part }) as Whole;
}

interface Editing {
  readonly draft: Draft;
  readonly faults: ReadonlyMap<string, string>;
  change(draft: Draft): void;
}

export const EditingContext = createContext<Editing | undefined>(undefined);

export function useField<Value>(at: Path): Bound<Value> & { readonly fault: string | undefined } {
  const { draft, faults, change } = use(EditingContext) as Editing;
  return {
    value: at.reduce<unknown>((part, key) => Object(part)[key], draft) as Value,
    fault: faults.get(at.join(".")),
    onChange: (value) => change(withValue(draft, at, value)),
  };
}

/** Which fields of a part of the draft have something wrong in them. */
export function useFaults(at: Path): string[] {
  const { faults } = use(EditingContext) as Editing;
  return [...faults.keys()].flatMap((path) =>
    path.startsWith(`${at.join(".")}.`) ? (path.split(".")[at.length] ?? []) : [],
  );
}

interface Placed {
  readonly at: Path;
  readonly title: string;
  readonly help?: string;
}

export function Words({ at, ...about }: Placed): ReactNode {
  return <TextInput {...about} {...useField<string>(at)} />;
}

export function Figure({ at, ...about }: Placed): ReactNode {
  return <NumberInput step="any" {...about} {...useField<number>(at)} />;
}

export function Amount({ at, ...about }: Placed): ReactNode {
  const { value, fault, onChange } = useField<number | string>(at);
  return (
    <TextInput {...about} fault={fault} value={value?.toString()} onChange={(typed) => onChange(amountIn(typed))} />
  );
}

export function Duration({ at, title, night }: Placed & { night: string }): ReactNode {
  return <DurationInput title={title} night={night} {...useField<string>(at)} />;
}

export function Flag({ at, ...about }: Placed): ReactNode {
  const { onChange, ...field } = useField<boolean>(at);
  return <Checkbox {...about} {...field} onChange={(isOn) => onChange(isOn || undefined)} />;
}

export function Choice({ at, ...about }: Placed & { options: readonly Option<string>[]; blank?: string }): ReactNode {
  return <Select {...about} {...useField<string>(at)} />;
}

export function Several({ at, ...about }: Placed & { options: readonly Option<string>[] }): ReactNode {
  const { fault, ...field } = useField<string[]>(at);
  return (
    <Chips {...about} {...field}>
      {fault && <small className="fault">{fault}</small>}
    </Chips>
  );
}

export function Meters({ at, ...about }: Placed): ReactNode {
  const { faults } = use(EditingContext) as Editing;
  const { value, onChange } = useField<ByMeter>(at);
  const faultOf = (id: string): string | undefined => faults.get([...at, id].join("."));
  return <MeterInputs {...about} {...{ value, faultOf }} onChange={(amounts) => onChange(amounts ?? {})} />;
}
