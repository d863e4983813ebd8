import { CALENDAR_LIMITS, CALENDARS, type CalendarPreset, dateText, fourSeasons, seasonOn } from "@waybread/core";
import type { ReactNode } from "react";
import { useCampaign } from "../../../campaign/open-campaign.ts";
import { useSend } from "../../../commands/sending/use-send.tsx";
import { useImport } from "../../../features/importing/use-import.tsx";
import { Button } from "../../../parts/button.tsx";
import { bind, useFields } from "../../../parts/fields.ts";
import { FileButton } from "../../../parts/file-button.tsx";
import { Form } from "../../../parts/form.tsx";
import { Checkbox, NumberInput, type Option, Select, TextArea, TextInput } from "../../../parts/inputs.tsx";
import {
  BLANK,
  calendarFrom,
  leapsIn,
  linesOf,
  monthsIn,
  seasonLines,
  seasonsText,
  type TypedLeap,
  todaysMonth,
  typedFrom,
} from "./typed-calendar.ts";

const PRESETS: Readonly<Record<CalendarPreset, string>> = {
  "forgotten-realms": "Forgotten Realms",
  greyhawk: "Greyhawk",
  golarion: "Golarion",
  eberron: "Eberron",
  exandria: "Exandria",
  gregorian: "January to December",
  "twelve-thirty": "Twelve months of thirty days",
};

interface LeapRulesProps {
  readonly rules: readonly TypedLeap[];
  readonly months: readonly Option<string>[];
  readonly onChange: (rules: readonly TypedLeap[]) => void;
}

const YEARS = { min: 1, max: CALENDAR_LIMITS.leapCycle };

function LeapRules({ rules, months, onChange }: LeapRulesProps): ReactNode {
  return (
    <>
      {rules.map((rule, index) => {
        const field = bind(rule, (typed) => onChange(rules.with(index, typed)));
        return (
          <fieldset key={rule.key} className="fields filters">
            <legend>
              Leap rule{rules.length > 1 && ` ${index + 1}`}{" "}
              <Button title="Remove" className="link" run={() => onChange(rules.filter((each) => each !== rule))} />
            </legend>
            <Select title="Month or festival" options={months} {...field("month")} />
            <NumberInput title="Days gained" placeholder="1" {...field("days")} />
            <NumberInput title="Every so many years" required {...YEARS} {...field("every")} />
            <NumberInput title="Except every" {...YEARS} {...field("except")} />
            <NumberInput title="Unless also every" {...YEARS} {...field("unless")} />
            <NumberInput title="Counting from year" placeholder="0" min={0} {...field("offset")} />
          </fieldset>
        );
      })}
      <div className="row">
        <Button title="Add a leap rule" run={() => onChange([...rules, { key: (rules.at(-1)?.key ?? 0) + 1 }])} />
      </div>
    </>
  );
}

export function CalendarForm(): ReactNode {
  const { calendar, latestDay } = useCampaign().campaign;
  const { send } = useSend();
  const { open } = useImport("calendar");
  const [typed, field, setTyped] = useFields(calendar ? typedFrom(calendar, latestDay) : BLANK);
  const months = monthsIn(typed).map(({ name }) => ({ value: name, title: name }));
  const weekdays = linesOf(typed.weekdays).map((title, index) => ({ value: index + 1, title }));
  const result = calendarFrom(typed, latestDay);

  const startFrom = (preset: CalendarPreset): void => setTyped(typedFrom(CALENDARS[preset], latestDay));
  const addSeasons = (): void => setTyped({ ...typed, seasons: seasonLines(fourSeasons(monthsIn(typed))) });
  async function submit(): Promise<void> {
    if (typeof result === "string") throw new Error(result);
    await send({ type: "set-calendar", calendar: result });
  }
  return (
    <div className="panel">
      <Form verb="Use this calendar" submit={submit}>
        <p className="soft">
          {!calendar && "Days have only numbers so far. "}Start from one of these, type your own, or open a file from
          Simple Calendar, Calendarium or fantasy-calendar.com.
        </p>
        <div className="row">
          {Object.entries(PRESETS).map(([preset, title]) => (
            <Button key={preset} title={title} run={() => startFrom(preset as CalendarPreset)} />
          ))}
          <Button title="A blank one" run={() => setTyped(BLANK)} />
          <FileButton title="Open a calendar…" onChoose={open} />
        </div>
        <fieldset className="fields filters">
          <legend>Today{latestDay > 1 && `, day ${latestDay},`} is</legend>
          <NumberInput title="Day of the month" required min={1} {...field("day")} />
          <Select title="Month" options={months} {...field("month")} value={todaysMonth(typed)} />
          <NumberInput title="Year" required min={0} {...field("year")} />
          <TextInput title="Era (optional)" placeholder="Such as DR" {...field("era")} />
          {weekdays.length > 0 && !typed.weeksRestart && (
            <Select title="Weekday" blank="As it falls" options={weekdays} {...field("weekday")} />
          )}
        </fieldset>
        <div className="row top">
          <TextArea
            title="Months"
            help="One a line: its name, then its days. Add “festival” for days outside the week"
            placeholder={"Thaw 30\nLantern Night 1 festival\nSowing 30"}
            rows={12}
            required
            {...field("months")}
          />
          <TextArea title="Weekdays" help="One a line, or none" rows={12} {...field("weekdays")} />
          <TextArea
            title="Seasons"
            help="One a line: its name, then its first day. Roll tables can go by them"
            placeholder="Spring 1 Thaw"
            rows={12}
            value={seasonsText(typed)}
            onChange={(seasons) => setTyped({ ...typed, seasons: seasons ?? "" })}
          />
        </div>
        {months.length > 0 && !seasonsText(typed) && (
          <div className="row">
            <Button title="Add four seasons" run={addSeasons} />
          </div>
        )}
        {weekdays.length > 0 && <Checkbox title="Every month starts on the first weekday" {...field("weeksRestart")} />}
        <LeapRules rules={leapsIn(typed)} months={months} onChange={(leaps) => setTyped({ ...typed, leaps })} />
        {typeof result !== "string" && (
          <p className="lead" role="status">
            Today will be {dateText(result, latestDay)}.
            {result.seasons && ` The season is ${seasonOn(result, latestDay)}.`}
            {latestDay > 1 && ` Day 1 was ${dateText(result, 1)}.`}
          </p>
        )}
      </Form>
    </div>
  );
}
