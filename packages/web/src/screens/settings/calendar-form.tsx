import { CALENDARS, type Calendar } from "@waybread/core";
import { type ReactNode, useState } from "react";
import { useCampaign } from "../../shared/campaign/open-campaign.ts";
import { Form } from "../../shared/parts/form.tsx";
import { NumberInput, Select, TextArea } from "../../shared/parts/inputs.tsx";
import { useSend } from "../../shared/sending/use-send.tsx";

interface Typed {
  readonly months?: string;
  readonly weekdays?: string;
  readonly start: Partial<Calendar["start"]>;
  readonly leap: Partial<NonNullable<Calendar["leap"]>>;
}

function typedFrom({ months, weekdays, start, leap = { month: 0, every: 0 } }: Calendar): Typed {
  return {
    months: months.map(({ name, days }) => `${name} ${days}`).join("\n"),
    weekdays: weekdays.join("\n"),
    start,
    leap: leap.month ? leap : {},
  };
}

function linesOf(text = ""): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

function monthOn(line: string): Calendar["months"][number] {
  const [, name = line, days] = /^(.+?)[\s,:]+(\d+)$/.exec(line) ?? [];
  return { name, days: Number(days) };
}

export function CalendarForm(): ReactNode {
  const { calendar } = useCampaign().campaign;
  const { send } = useSend();
  const [typed, setTyped] = useState(typedFrom(calendar ?? CALENDARS.gregorian));
  const { start, leap } = typed;
  const [months, weekdays] = [linesOf(typed.months).map(monthOn), linesOf(typed.weekdays)];

  async function submit(): Promise<void> {
    const unfinished = months.find(({ days }) => !days);
    if (unfinished) throw new Error(`How many days has ${unfinished.name}? Put the number after its name.`);
    await send({ type: "set-calendar", calendar: { months, weekdays, start, leap: leap.month ? leap : undefined } });
  }
  const numbered = (names: readonly string[]): { value: number; title: string }[] =>
    names.map((title, index) => ({ value: index + 1, title }));
  const monthOptions = numbered(months.map(({ name }) => name));
  const part = <Group extends "start" | "leap">(
    group: Group,
    name: keyof Typed[Group],
  ): { value: number | undefined; onChange(value?: number): void } => ({
    value: typed[group][name] as number | undefined,
    onChange: (value) => setTyped({ ...typed, [group]: { ...typed[group], [name]: value } }),
  });
  return (
    <div className="panel">
      <Form verb="Use this calendar" submit={submit}>
        <div className="row">
          <p className="soft">{calendar ? "Start again from:" : "Days have only numbers so far. Start from:"}</p>
          <button type="button" onClick={() => setTyped(typedFrom(CALENDARS.gregorian))}>
            January to December
          </button>
          <button type="button" onClick={() => setTyped(typedFrom(CALENDARS["twelve-thirty"]))}>
            Twelve months of thirty days
          </button>
        </div>
        <div className="row top">
          <TextArea
            title="Months"
            help="One a line: its name, then its days"
            rows={12}
            required
            value={typed.months}
            onChange={(text) => setTyped({ ...typed, months: text })}
          />
          <TextArea
            title="Weekdays"
            help="One a line, or none"
            rows={12}
            value={typed.weekdays}
            onChange={(text) => setTyped({ ...typed, weekdays: text })}
          />
        </div>
        <fieldset className="fields">
          <legend>Day 1 of the campaign is</legend>
          <NumberInput title="Day of the month" required min={1} {...part("start", "day")} />
          <Select title="Month" options={monthOptions} {...part("start", "month")} />
          <NumberInput title="Year" required min={0} {...part("start", "year")} />
          <Select title="Weekday" blank="As it falls" options={numbered(weekdays)} {...part("start", "weekday")} />
        </fieldset>
        <fieldset className="fields">
          <legend>Leap years</legend>
          <Select
            title="Month that gains a day"
            blank="No leap years"
            options={monthOptions}
            {...part("leap", "month")}
          />
          {leap.month && (
            <>
              <NumberInput title="Every so many years" required min={1} {...part("leap", "every")} />
              <NumberInput title="Except every" min={1} {...part("leap", "except")} />
              <NumberInput title="Unless also every" min={1} {...part("leap", "unless")} />
            </>
          )}
        </fieldset>
      </Form>
    </div>
  );
}
