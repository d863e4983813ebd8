import { numberIn } from "@waybread/core";
import { type ComponentProps, type ReactNode, useState } from "react";
import { type Controlled, TextInput } from "./inputs.tsx";

interface ParsedInputProps<Value> extends Omit<ComponentProps<typeof TextInput>, "value" | "onChange"> {
  readonly initial: string | undefined;
  readonly parse: (text: string) => Value | undefined;
  readonly onChange: (value: Value | undefined) => void;
}

/** Keeps the text as it was typed, since half of a value, such as "2d" or "Ada,", cannot be had back from it. */
function ParsedInput<Value>({ initial, parse, onChange, ...rest }: ParsedInputProps<Value>): ReactNode {
  const [text, setText] = useState(initial);
  function change(typed?: string): void {
    setText(typed);
    onChange(typed?.trim() ? parse(typed.trim()) : undefined);
  }
  return <TextInput {...rest} value={text} onChange={change} />;
}

function namesIn(text: string): string[] | undefined {
  const names = text.split(",").flatMap((name) => name.trim() || []);
  return names.length > 0 ? names : undefined;
}

/** A few names, with commas between. */
export function NamesInput({ value, ...rest }: Controlled<string[]>): ReactNode {
  return <ParsedInput {...rest} initial={value?.join(", ")} parse={namesIn} />;
}

/** A number, or dice for the ledger to roll. */
export function AmountInput({ value, ...rest }: Controlled<number | string> & { inputMode?: "numeric" }): ReactNode {
  return <ParsedInput {...rest} initial={value?.toString()} parse={(text) => numberIn(text) ?? text} />;
}
