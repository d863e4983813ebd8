import type { ReactNode } from "react";
import { Checkbox, NumberInput, Select, TextArea, TextInput } from "../parts/inputs.tsx";
import type { Values } from "../sending/command-input.ts";
import type { Field } from "./fields.ts";

interface FieldInputsProps {
  readonly fields: readonly Field[];
  readonly values: Values;
  readonly onChange: (values: Values) => void;
}

interface FieldInputProps {
  readonly field: Field;
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

const LONGEST_LINE = 10_000;

function FieldInput({ field, value: given, onChange }: FieldInputProps): ReactNode {
  const { title, help, required, least, most, usual } = field;
  const common = { title, help, onChange };
  const value = given ?? undefined;
  switch (field.kind) {
    case "flag":
      return <Checkbox {...common} value={(value ?? usual) as boolean} />;
    case "choice":
      return <Select {...common} options={field.options} value={value} blank={required ? undefined : "As usual"} />;
    case "number":
      return (
        <NumberInput
          {...common}
          value={value as number}
          required={required}
          min={least}
          max={most}
          step={field.whole ? 1 : "any"}
          placeholder={usual?.toString()}
        />
      );
    case "group":
      return (
        <fieldset className="group">
          <legend>
            {title} <small>{help}</small>
          </legend>
          <FieldInputs fields={field.fields} values={(value ?? {}) as Values} onChange={onChange} />
        </fieldset>
      );
    case "text": {
      const Input = (most ?? 0) > LONGEST_LINE ? TextArea : TextInput;
      return <Input {...common} value={value as string} required={required} maxLength={most} />;
    }
  }
}

export function FieldInputs({ fields, values, onChange }: FieldInputsProps): ReactNode {
  return (
    <div className="fields">
      {fields.map((field) => (
        <FieldInput
          key={field.name}
          field={field}
          value={values[field.name]}
          onChange={(value) => onChange({ ...values, [field.name]: value })}
        />
      ))}
    </div>
  );
}
