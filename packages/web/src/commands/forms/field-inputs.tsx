import type { Definitions, Field, Values } from "@waybread/core";
import type { ReactNode } from "react";
import { DayInput } from "../../campaign/day-input.tsx";
import { optionsOf } from "../../campaign/open-campaign.ts";
import { type Bound, bind } from "../../parts/fields.ts";
import {
  Checkbox,
  type Controlled,
  FieldGroup,
  NumberInput,
  Select,
  TextArea,
  TextInput,
} from "../../parts/inputs.tsx";
import { AmountInput, NamesInput } from "../../parts/parsed-inputs.tsx";
import { HazardPicker } from "../hazards/hazard-picker.tsx";
import { useLibrary } from "../library/use-library.ts";
import { LegsInput } from "./legs-input.tsx";
import { type ByMeter, MeterInputs } from "./meter-inputs.tsx";
import { ItemCounts, ItemSelect, ProvisionInput } from "./packs-inputs.tsx";

interface FieldInputsProps {
  readonly fields: readonly Field[];
  readonly values: Values;
  /** The field that a dialog opens on, if not its first. */
  readonly focus?: string;
  readonly onChange: (values: Values) => void;
}

interface FieldInputProps extends Bound<unknown> {
  readonly field: Field;
  readonly hasFocus: boolean;
}

const LONGEST_LINE = 10_000;

export function isLongText({ kind, most = 0 }: Field): boolean {
  return kind === "text" && most > LONGEST_LINE;
}

/** One of the campaign's own things. */
function DefinitionSelect({ of, ...props }: Controlled<string> & { of: keyof Definitions; blank?: string }): ReactNode {
  return <Select {...props} options={optionsOf(useLibrary(of).data?.definitions ?? [])} />;
}

function FieldInput({ field, value, hasFocus, onChange }: FieldInputProps): ReactNode {
  const { title, help, required, least, most, usual, provision } = field;
  const common = { title, help, onChange };
  const typed = { ...common, name: field.name, required, "data-first": hasFocus || undefined };
  switch (field.kind) {
    case "flag": {
      if (!field.opposite) return <Checkbox {...common} value={(value ?? usual) as boolean} />;
      const options = [title, field.opposite].map((side) => ({ value: side === title, title: side }));
      return <Select {...common} options={options} blank="Neither" value={value} />;
    }
    case "choice":
      return <Select {...common} options={field.options} value={value} blank={required ? undefined : "As usual"} />;
    case "legs":
      return <LegsInput value={value as string} onChange={onChange} />;
    case "names":
      return <NamesInput {...common} value={value as string[]} />;
    case "named": {
      const named = { ...common, value: value as string, blank: required ? undefined : "—" };
      if (field.holds === "hazard") return <HazardPicker {...named} />;
      if (field.holds === "item") return <ItemSelect {...named} />;
      return <DefinitionSelect {...named} of={field.holds as keyof Definitions} />;
    }
    case "counts":
      if (field.holds === "meter") return <MeterInputs {...common} value={value as ByMeter} />;
      return <ItemCounts {...common} min={least} value={value as Record<string, number>} />;
    case "number": {
      if (provision) return <ProvisionInput {...{ field, provision, hasFocus, onChange }} value={value as number} />;
      // A phone offers its digits, which is what a fight mostly needs.
      if (field.takesDice) return <AmountInput {...typed} inputMode="numeric" value={value as number | string} />;
      const range = { min: least, max: most, step: field.whole ? 1 : "any" };
      return <NumberInput {...typed} {...range} placeholder={usual?.toString()} value={value as number} />;
    }
    case "day":
      return <DayInput {...typed} isComing={field.isComing} value={value as number} />;
    case "group":
      return (
        <FieldGroup {...common}>{inputsFor({ fields: field.fields, values: Object(value), onChange })}</FieldGroup>
      );
    case "text": {
      const Input = isLongText(field) ? TextArea : TextInput;
      return <Input {...typed} value={value as string} maxLength={most} />;
    }
  }
}

function inputsFor({ fields, values, focus, onChange }: FieldInputsProps): ReactNode {
  const bound = bind(values, onChange);
  return fields.map((field) => (
    <FieldInput key={field.name} field={field} hasFocus={field.name === focus} {...bound(field.name)} />
  ));
}

export function FieldInputs(props: FieldInputsProps): ReactNode {
  return <div className="fields">{inputsFor(props)}</div>;
}
