import {
  type Calendar,
  calendarSchema,
  counted,
  dateText,
  faultInYear,
  isRealDate,
  modulo,
  withDayOn,
} from "@waybread/core";
import { parsed } from "@waybread/projections";
import type { OpenFile } from "../contents.ts";
import { choiceOf, quoted, unreadable } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { looksLikeJson, parsedJson } from "../formats/json.ts";
import type { ReadContext } from "../read-context.ts";
import { calendarium } from "./calendarium.ts";
import { fantasyCalendar } from "./fantasy-calendar.ts";
import { simpleCalendar } from "./simple-calendar.ts";
import { type ImportedCalendar, label } from "./tool.ts";

const TOOLS = [simpleCalendar, calendarium, fantasyCalendar];
const CALENDARS_IN_FILE = 100;
const NOT_ONE = "This is no calendar from Simple Calendar, Calendarium or fantasy-calendar.com. Export one as JSON.";
const EMPTY = "This file's list of calendars is empty. Make one in the tool that wrote it, and export that.";

const withoutStart = calendarSchema.omit({ start: true });

function chosenFrom<Found extends { saved: unknown }>(all: readonly Found[], wanted: string | undefined): Found {
  if (all.length > CALENDARS_IN_FILE) unreadable(`This file has over ${CALENDARS_IN_FILE} calendars. Export one.`);
  const named = new Map<string, Found>();
  for (const each of all) {
    const name = label.catch("").parse(Object(each.saved).name).slice(0, 100).trim() || "Calendar";
    named.set(named.has(name) ? `${name} (${named.size + 1})` : name, each);
  }
  const problem = wanted === undefined ? `This file has ${named.size} calendars.` : `None is called ${quoted(wanted)}.`;
  const choice = choiceOf("calendar", "Which calendar?", [...named.keys()]);
  return named.get(wanted ?? "") ?? unreadable(`${problem} Say which to use.`, choice);
}

function remarkOnUnused({ unused, oddWeek, hoursInDay = 24 }: ImportedCalendar, { ignored }: Findings): void {
  for (const [name, list] of Object.entries(unused)) if (Object.keys(list ?? {}).length > 0) ignored.add(`Its ${name}`);
  if (hoursInDay !== 24) ignored.add(`Its day of ${hoursInDay} hours: ours has 24`);
  if (oddWeek) ignored.add(`The weekdays, since Waybread's calendars cannot have ${oddWeek}`);
}

/** Places the tool's calendar so that its present date is a day of the campaign. */
function placedOn(day: number, { today, weeksFrom, firstYear = 0, ...imported }: ImportedCalendar): Calendar {
  const isUsed = ({ days, leaps }: Calendar["months"][number]): boolean => days !== 0 || leaps !== undefined;
  // Dates are right without weekdays, so a week that we cannot follow is left out.
  const weekdays = imported.oddWeek ? [] : imported.weekdays.map((name, index) => name || `Day ${index + 1}`);
  const year = parsed(withoutStart, {
    months: imported.months.filter(isUsed),
    weekdays,
    ...(imported.weeksRestart && weekdays.length > 0 && { weeksRestart: true }),
    ...(imported.seasons?.length && { seasons: imported.seasons }),
    ...(imported.era && { era: imported.era }),
  });
  const fault = faultInYear(year);
  if (fault) unreadable(fault);
  if (!isRealDate(imported, today)) unreadable("The file's present date is not in its calendar.");
  const weekday = 1 + modulo(weeksFrom.weekday, weekdays.length || 1);
  const start = { year: weeksFrom.year, month: 1, day: 1, weekday };
  const month = imported.months.slice(0, today.month).filter(isUsed).length;
  const calendar = withDayOn({ ...year, start }, day, { ...today, month });
  if (calendar.start.year < firstYear)
    unreadable(`The campaign's first day would fall before year ${firstYear}. Give the file a later present date.`);
  return calendar;
}

/** The calendar in another tool's file. Its present date becomes the campaign's latest day. */
export function readCalendar({ findings, query, campaign }: ReadContext, [file, another]: OpenFile[]): [Calendar] {
  if (another) unreadable("A campaign has one calendar. Give one file.");
  if (!file || !("text" in file) || !looksLikeJson(file.text)) unreadable(NOT_ONE);
  const json = Object(parsedJson(file.text));
  const all = TOOLS.flatMap((tool) => tool.calendarsIn(json).map((saved) => ({ tool, saved })));
  if (!all[0]) unreadable(json.calendars?.length === 0 ? EMPTY : NOT_ONE);
  const { tool, saved } = all.length > 1 ? chosenFrom(all, query.calendar) : all[0];
  findings.formats.add(tool.format);
  const imported = tool.read(saved, findings, json);
  remarkOnUnused(imported, findings);

  const { latestDay } = campaign;
  const calendar = placedOn(latestDay, imported);
  const festivals = calendar.months.filter(({ intercalary }) => intercalary).length;
  findings.rows = calendar.months.length;
  const year = `${counted(findings.rows - festivals, "month")} and ${counted(festivals, "festival")}`;
  findings.assumed.add(`Today, day ${latestDay}, is ${dateText(calendar, latestDay)}, as in the file`);
  findings.assumed.add(`The year has ${year}`);
  return [calendar];
}
