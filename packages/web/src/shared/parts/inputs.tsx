import { type ComponentProps, type ReactNode, useId } from "react";

interface Described {
  readonly title: string;
  readonly help?: string;
}

interface Controlled<Value> extends Described {
  readonly value: Value | undefined;
  readonly onChange: (value: Value | undefined) => void;
}

type Native<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, keyof Controlled<unknown>>;
type Wiring = { id: string; "aria-describedby"?: string };

function Labelled({ title, help, children }: Described & { children: (wiring: Wiring) => ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{title}</label>
      {children({ id, "aria-describedby": help && `${id}-help` })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

export function TextInput({
  title,
  help,
  value,
  onChange,
  ...native
}: Controlled<string> & Native<"input">): ReactNode {
  return (
    <Labelled title={title} help={help}>
      {(wiring) => (
        <input
          autoComplete="off"
          {...native}
          {...wiring}
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value || undefined)}
        />
      )}
    </Labelled>
  );
}

export function TextArea(props: Controlled<string> & Native<"textarea">): ReactNode {
  const { title, help, value, onChange, ...native } = props;
  return (
    <Labelled title={title} help={help}>
      {(wiring) => (
        <textarea
          rows={4}
          {...native}
          {...wiring}
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value || undefined)}
        />
      )}
    </Labelled>
  );
}

export function NumberInput({ value, onChange, ...rest }: Controlled<number> & Native<"input">): ReactNode {
  const { title, help, ...native } = rest;
  return (
    <Labelled title={title} help={help}>
      {(wiring) => (
        <input
          type="number"
          {...native}
          {...wiring}
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
        />
      )}
    </Labelled>
  );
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

export function Select<Value>({ title, help, value, onChange, options, blank }: SelectProps<Value>): ReactNode {
  const chosen = options.findIndex((option) => option.value === value);
  return (
    <Labelled title={title} help={help}>
      {(wiring) => (
        <select
          {...wiring}
          required={!blank}
          value={chosen < 0 ? "" : chosen}
          onChange={({ target }) => onChange(target.value ? options[Number(target.value)]?.value : undefined)}
        >
          {(blank || chosen < 0) && <option value="">{blank ?? "Choose…"}</option>}
          {options.map((option, index) => (
            <option key={String(option.value)} value={index}>
              {option.title}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

export function Checkbox({ title, help, value, onChange }: Controlled<boolean>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={value ?? false} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {title} {help && <small>{help}</small>}
      </span>
    </label>
  );
}
