import { campaign, dateOf, type Viewpoint } from "@waybread/projections";
import { type Cell, csvHeader, csvRows } from "../../out/csv.ts";
import { dayByDay, type Piece, type Scope } from "../../out/pieces.ts";
import { actionIn } from "../actions.ts";
import { CHECK, checkLines, IN_WORDS } from "./checks.ts";
import { DayCommands } from "./day-commands.ts";
import { type LogLine, lineOf } from "./log-lines.ts";
import { rulesPeriodOf } from "./rules-periods.ts";

const HEADERS = ["Day", "Date", "Party", "Character", "Action", "Amount", "Note", IN_WORDS, "Fields"];
/** A roll and a check are no commands. */
const OWN_ROW = { main: "face", noteField: "note" };

function cellsOf(view: Viewpoint, { day, action, party, character, fields, sentence }: LogLine): Cell[] {
  const { main = "", noteField: noted } = action === "roll" || action === CHECK ? OWN_ROW : actionIn(action).action;
  const amount = typeof fields[main] === "number" ? fields[main] : undefined;
  const others = JSON.stringify({ ...fields, [noted]: undefined, ...(amount !== undefined && { [main]: undefined }) });
  const note = fields[noted] as string | undefined;
  return [day, dateOf(view, day), party, character, action, amount, note, sentence, others === "{}" ? "" : others];
}

function changeOfRules(view: Viewpoint, period: number, from: number, to: number): LogLine[] {
  const change = view.history.journal.ofType("rules-set")[period - 1];
  const line = change && change.day >= from && change.day <= to && lineOf(view, change);
  return line ? [{ ...line, sentence: "The rules change" }] : [];
}

/** The calendar in force dates every day, so it comes first. */
function calendarLines(view: Viewpoint, day: number): LogLine[] {
  const { calendar } = campaign(view);
  return calendar ? [{ day, action: "set-calendar", fields: { calendar }, sentence: "The days have dates" }] : [];
}

/** A session that was marked after it was played can be entered only once its days have passed. */
function pastSessions(view: Viewpoint, { from, to, party }: Scope): LogLine[] {
  return view.history.journal.ofType("session-started").flatMap((event) => {
    const { toDay = 0 } = event;
    const isOurs = toDay >= from && toDay <= to && (!party || party.id === event.party);
    const line = isOurs && !view.history.timeline.verdicts.get(event)?.flag && lineOf(view, event);
    return line ? { ...line, sentence: `A session took days ${event.day} to ${toDay}` } : [];
  });
}

/** What stands in the campaign, in a form that the import of a log reads back. Served meals follow from the orders. */
export function logPieces({ history }: Viewpoint, scope: Scope): Piece[] {
  const { from, to, party } = scope;
  const rows = (view: Viewpoint, lines: readonly LogLine[]): string =>
    csvRows(lines.map((line) => cellsOf(view, line)));
  const periods = Array.from({ length: history.journal.ofType("rules-set").length + 1 }, (_, period): Piece[] => [
    (view) => rows(view, changeOfRules(view, period, from, to)),
    ...dayByDay(history, from, to, (view, day) => {
      const events = [...history.journal.eventsInOrder(day), ...history.journal.day(day).rolls];
      const hasAny = events.some((event) => rulesPeriodOf(history, event) === period);
      return hasAny ? rows(view, new DayCommands(view, day, party?.id).lines(period)) : "";
    }),
  ]);
  const checks = checkLines(history, scope).map(
    (lines): Piece =>
      (view) =>
        rows(view, lines(view)),
  );
  return [
    (view) => csvHeader(HEADERS) + rows(view, calendarLines(view, from)),
    ...periods.flat(),
    (view) => rows(view, pastSessions(view, scope)),
    ...checks,
    (view) => rows(view, [{ day: to, action: CHECK, fields: {}, sentence: "The log ends here" }]),
  ];
}
