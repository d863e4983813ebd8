// Made-up calendars, as each tool saves them. Each takes fields that replace its own.
const WEEK = ["Ash", "Oak", "Yew"];
const named = (name) => ({ name });

export const simpleMonth = (name, numberOfDays, numberOfLeapYearDays = numberOfDays, more = {}) => ({
  name,
  numberOfDays,
  numberOfLeapYearDays,
  intercalary: numberOfDays < 2,
  intercalaryInclude: false,
  numericRepresentationOffset: 0,
  startingWeekday: null,
  ...more,
});

export const simpleCalendar = (more = {}) => ({
  calendar: {
    currentDate: { year: 5, month: 0, day: 9 },
    leapYear: { rule: "custom", customMod: 4, startingYear: 1 },
    months: [simpleMonth("Thaw", 10), simpleMonth("Fair", 1), simpleMonth("Moot", 0, 1), simpleMonth("Rime", 10, 8)],
    weekdays: WEEK.map(named),
    year: { postfix: " AF", firstWeekday: 1, yearZero: 5 },
    moons: [named("Pale")],
    ...more,
  },
});

export const span = (name, length, more = {}) => ({
  name,
  length,
  type: length === 1 ? "intercalary" : "month",
  interval: 1,
  offset: 0,
  ...more,
});
const SPANS = [span("Thaw (The Melting)", 10), span("Fair", 1), span("Rime", 10)];

export const calendarium = (more = {}, current = { year: 4, month: 0, day: 10 }) => ({
  name: "Upland",
  current,
  static: {
    months: SPANS,
    weekdays: WEEK.map(named),
    overflow: true,
    firstWeekDay: 0,
    leapDays: [{ name: "Moot", timespan: 1, intercalary: false, offset: 0, interval: [{ interval: 4 }] }],
    eras: [{ name: "Founding", format: "{{year}} AF", isStartingEra: true }],
    ...more,
  },
});

export const leapDay = (interval, more = {}) => ({ name: "Moot", timespan: 0, day: 0, offset: 0, interval, ...more });

export const fantasyCalendar = (yearData = {}, eras: object[] = []) => ({
  dynamic_data: { year: 1, timespan: 0, day: 1 },
  static_data: {
    year_data: {
      timespans: SPANS,
      global_week: WEEK,
      first_day: 2,
      overflow: true,
      leap_days: [leapDay("400,!100,4")],
      ...yearData,
    },
    eras,
    settings: { year_zero_exists: false },
  },
});
