import { type ChangeEvent, type ComponentProps, createElement, type ReactNode, useId } from "react";
import type { Bound } from "./fields.ts";

interface Described {
  readonly title: string;
  readonly help?: string;
  /** What is wrong with the value. It is shown in place of the help. */
  readonly fault?: string | undefined;
}

export interface Controlled<Value> extends Described, Bound<Value> {}

type Control = "input" | "textarea" | "select";
type Native<Tag extends Control> = Omit<ComponentProps<Tag>, keyof Controlled<unknown>>;

function Labelled<Tag extends Control>(props: Described & { as: Tag } & ComponentProps<Tag>): ReactNode {
  const { as, title, help, fault, ...native } = props;
  const id = useId();
  const remark = fault ?? help;
  const wiring = { id, "aria-describedby": remark && `${id}-help`, ...(fault && { "aria-invalid": true }) };
  return (
    <div className="field">
      <label htmlFor={id}>{title}</label>
      {createElement(as, { ...native, ...wiring })}
      {remark && (
        <small id={`${id}-help`} className={fault && "fault"}>
          {remark}
        </small>
      )}
    </div>
  );
}

export function TextInput({ value, onChange, ...rest }: Controlled<string> & Native<"input">): ReactNode {
  const change = ({ target }: ChangeEvent<HTMLInputElement>): void => onChange(target.value || undefined);
  return <Labelled as="input" autoComplete="off" {...rest} value={value ?? ""} onChange={change} />;
}

export function TextArea({ value, onChange, ...rest }: Controlled<string> & Native<"textarea">): ReactNode {
  const change = ({ target }: ChangeEvent<HTMLTextAreaElement>): void => onChange(target.value || undefined);
  return <Labelled as="textarea" rows={4} {...rest} value={value ?? ""} onChange={change} />;
}

export function NumberInput({ value, onChange, ...rest }: Controlled<number> & Native<"input">): ReactNode {
  const change = ({ target }: ChangeEvent<HTMLInputElement>): void =>
    onChange(target.value === "" ? undefined : target.valueAsNumber);
  return <Labelled as="input" type="number" {...rest} value={value ?? ""} onChange={change} />;
}

export interface Option<Value> {
  readonly value: Value;
  readonly title: string;
}

interface SelectProps<Value> extends Controlled<Value> {
  readonly options: readonly Option<Value>[];
  /** What choosing nothing means. Without it, a choice is required. */
  readonly blank?: string;
}

export function Select<Value>({ value, onChange, options, blank, ...about }: SelectProps<Value>): ReactNode {
  const chosen = options.findIndex((option) => option.value === value);
  const change = ({ target }: ChangeEvent<HTMLSelectElement>): void =>
    onChange(target.value ? options[Number(target.value)]?.value : undefined);
  return (
    <Labelled as="select" {...about} required={!blank} value={chosen < 0 ? "" : chosen} onChange={change}>
      {(blank || chosen < 0) && <option value="">{blank ?? "Choose…"}</option>}
      {options.map((option, index) => (
        <option key={String(option.value)} value={index}>
          {option.title}
        </option>
      ))}
    </Labelled>
  );
}

export function Checkbox({ title, help, fault, value, onChange }: Controlled<boolean>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={value ?? false} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {title} {(fault ?? help) && <small className={fault && "fault"}>{fault ?? help}</small>}
      </span>
    </label>
  );
}

interface WithUnitProps {
  readonly title: string;
  readonly units: readonly Option<string>[];
  readonly value: string;
  readonly onChange: (unit: string) => void;
  readonly children: ReactNode;
}

/** Puts a choice of units beside an input. */
export function WithUnit({ title, units, value, onChange, children }: WithUnitProps): ReactNode {
  return (
    <div className="bar with-unit">
      {children}
      <select aria-label={title} value={value} onChange={({ target }) => onChange(target.value)}>
        {units.map((unit) => (
          <option key={unit.value} value={unit.value}>
            {unit.title}
          </option>
        ))}
      </select>
    </div>
  );
}

export function FieldGroup({ title, help, children }: Described & { children: ReactNode }): ReactNode {
  return (
    <fieldset className="group">
      <legend>
        {title} <small>{help}</small>
      </legend>
      <div className="fields">{children}</div>
    </fieldset>
  );
}
