import { dateText, dayText, LIMITS, readDay } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { type Controlled, NumberInput, TextInput } from "../parts/inputs.tsx";
import { useCampaign } from "./open-campaign.ts";

interface DayInputProps extends Controlled<number> {
  readonly name?: string;
  readonly required?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** A date with no year is then the next, not the nearest. */
  readonly isComing?: boolean;
}

/** The one way to type a day: its number or, with a calendar, its date. It says below which day it took that for. */
export function DayInput({ min = 1, max = LIMITS.day, isComing, value, onChange, ...rest }: DayInputProps): ReactNode {
  const { campaign, today, pastDay = today } = useCampaign();
  const { calendar } = campaign;
  const [typed, setTyped] = useState<{ text?: string; day?: number }>({});
  if (!calendar) return <NumberInput {...rest} min={min} max={max} value={value} onChange={onChange} />;

  // What was typed stays as it is, until something else changes the day.
  const text = typed.day === value ? typed.text : value === undefined ? undefined : dayText(calendar, value);
  const faultIn = (day: number | undefined): string | undefined => {
    if (day === undefined) return `Give a date such as ${dayText(calendar, today, today)}, or a day's number`;
    if (day < min) return `The earliest is ${dayText(calendar, min)}`;
    return day > max ? `The latest is ${dayText(calendar, max)}` : undefined;
  };
  const read = (words: string): number | undefined =>
    readDay(calendar, words, { near: today, earliest: isComing ? pastDay : min });
  const fault = text && faultIn(value ?? read(text));
  function change(words: string | undefined): void {
    const asked = words === undefined ? undefined : read(words);
    const day = faultIn(asked) ? undefined : asked;
    setTyped({ text: words, day });
    onChange(day);
  }
  return (
    <TextInput
      {...rest}
      ref={(input) => input?.setCustomValidity(fault ?? "")}
      aria-invalid={!!fault}
      help={fault || (value === undefined ? rest.help : `Day ${value}: ${dateText(calendar, value)}`)}
      maxLength={LIMITS.nameLength}
      value={text}
      onChange={change}
    />
  );
}
