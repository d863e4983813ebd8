import type { Calendar, CalendarChoice } from "./schema.ts";

const GREGORIAN_MONTHS = {
  January: 31,
  February: 28,
  March: 31,
  April: 30,
  May: 31,
  June: 30,
  July: 31,
  August: 31,
  September: 30,
  October: 31,
  November: 30,
  December: 31,
};

const MOONS = "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth".split(" ");

export const CALENDARS: Record<"gregorian" | "twelve-thirty", Calendar> = {
  gregorian: {
    months: Object.entries(GREGORIAN_MONTHS).map(([name, days]) => ({ name, days })),
    weekdays: ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"],
    leap: { month: 2, every: 4, except: 100, unless: 400 },
    start: { year: 1, month: 1, day: 1 },
  },
  "twelve-thirty": {
    months: MOONS.map((moon) => ({ name: `${moon} Moon`, days: 30 })),
    weekdays: [],
    start: { year: 1, month: 1, day: 1 },
  },
};

type CalendarDate = Calendar["start"];

/** The calendar, or what is wrong with the choice. */
export function chosenCalendar(choice: CalendarChoice): Calendar | string {
  const { preset, ...own } = typeof choice === "string" ? { preset: choice } : choice;
  const {
    months,
    weekdays = [],
    leap,
    start = CALENDARS.gregorian.start,
  } = { ...(preset && CALENDARS[preset]), ...own };
  if (!months) return "A calendar needs a preset, or months of its own.";
  const calendar = { months, weekdays, start, ...(leap && { leap }) };
  if (new Set(months.map(({ name }) => plain(name))).size < months.length) return "Two months have the same name.";
  if (start.weekday && start.weekday > weekdays.length) {
    return `The start date is on weekday ${start.weekday}, of ${weekdays.length}.`;
  }
  if (leap && leap.month > months.length) return `The leap day is in month ${leap.month}, of ${months.length}.`;
  if (leap && !(fits(leap.except, leap.every) && fits(leap.unless, leap.except))) {
    return "Each step of the leap rule must be a multiple of the one before, as with 4, 100 and 400.";
  }
  return isReal(calendar, start) ? calendar : "The start date is not in this calendar.";
}

function fits(step: number | undefined, stepBefore: number | undefined): boolean {
  return step === undefined || (stepBefore !== undefined && step % stepBefore === 0);
}

/** Leap years from year 1 to `year`. */
function leapYears({ leap }: Calendar, year: number): number {
  const among = (period: number | undefined): number => (period ? Math.floor(year / period) : 0);
  return among(leap?.every) - among(leap?.except) + among(leap?.unless);
}

/** `month` counts from 1. */
export function daysInMonth(calendar: Calendar, year: number, month: number): number {
  const leapDays = calendar.leap?.month === month ? leapYears(calendar, year) - leapYears(calendar, year - 1) : 0;
  return (calendar.months[month - 1]?.days ?? 0) + leapDays;
}

function isReal(calendar: Calendar, { year, month, day }: CalendarDate): boolean {
  return day >= 1 && day <= daysInMonth(calendar, year, month);
}

function commonYear({ months }: Calendar): number {
  return months.reduce((sum, { days }) => sum + days, 0);
}

/** Days since the first of year 1. */
function serial(calendar: Calendar, { year, month, day }: CalendarDate): number {
  let days = (year - 1) * commonYear(calendar) + leapYears(calendar, year - 1) + day - 1;
  for (let earlier = 1; earlier < month; earlier++) days += daysInMonth(calendar, year, earlier);
  return days;
}

function dayOfDate(calendar: Calendar, date: CalendarDate): number {
  return serial(calendar, date) - serial(calendar, calendar.start) + 1;
}

/** Months and weekdays count from 1. Unless the start names its weekday, year 1 begins on the first one. */
export function dateOfDay(calendar: Calendar, dayNumber: number): Required<CalendarDate> {
  const { start, weekdays } = calendar;
  const meanYear = commonYear(calendar) + leapYears(calendar, 1e8) / 1e8;
  let year = start.year + Math.ceil(dayNumber / meanYear) + 1;
  while (dayOfDate(calendar, { year, month: 1, day: 1 }) > dayNumber) year--;
  let [month, day] = [1, dayNumber - dayOfDate(calendar, { year, month: 1, day: 1 }) + 1];
  for (; day > daysInMonth(calendar, year, month); month++) day -= daysInMonth(calendar, year, month);
  const count = (start.weekday ? start.weekday - 1 : serial(calendar, start)) + dayNumber - 1;
  const week = weekdays.length || 1;
  return { year, month, day, weekday: (((count % week) + week) % week) + 1 };
}

/** "Monday, 7 March 1492" */
export function dateText(calendar: Calendar, dayNumber: number): string {
  const { year, month, day, weekday = 1 } = dateOfDay(calendar, dayNumber);
  const date = `${day} ${calendar.months[month - 1]?.name} ${year}`;
  return calendar.weekdays.length > 0 ? `${calendar.weekdays[weekday - 1]}, ${date}` : date;
}

/** Text as it is compared: without capitals, commas or extra spaces. */
function plain(text: string): string {
  return text.toLowerCase().replaceAll(",", " ").trim().split(/\s+/).join(" ");
}

const DATE_FORMS = [
  /^(?<year>\d+)-(?<month>\d+)-(?<day>\d+)$/,
  /^(?<day>\d+)(?:st|nd|rd|th)? (?<name>.+) (?<year>\d+)$/,
  /^(?<day>\d+)(?:st|nd|rd|th)? of (?<name>.+) (?<year>\d+)$/,
  /^(?<name>.+) (?<day>\d+)(?:st|nd|rd|th)? (?<year>\d+)$/,
];

/** Reads "7 March 1492", "March 7th, 1492", "Monday, 7 Mar 1492" and "1492-03-07". */
export function readDate(calendar: Calendar, text: string): number | undefined {
  const typed = plain(text);
  const weekdays = calendar.weekdays.map((name) => `${plain(name)} `).filter((name) => typed.startsWith(name));
  for (const weekday of [...weekdays, ""]) {
    for (const form of DATE_FORMS) {
      const parts = form.exec(typed.slice(weekday.length))?.groups;
      if (!parts) continue;
      const month = parts.name === undefined ? Number(parts.month) : monthCalled(calendar, parts.name);
      const date = { year: Number(parts.year), month, day: Number(parts.day) };
      if (isReal(calendar, date)) return dayOfDate(calendar, date);
    }
  }
  return undefined;
}

/** A whole name, or the start of just one; 0 otherwise. */
function monthCalled({ months }: Calendar, typed: string): number {
  const names = months.map(({ name }) => plain(name));
  const begun = names.filter((name) => name.startsWith(typed));
  return names.indexOf(begun.length === 1 ? (begun[0] ?? typed) : typed) + 1;
}
