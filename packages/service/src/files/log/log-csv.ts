import { campaign, dateOf, type Viewpoint } from "@waybread/projections";
import { type Cell, csvHeader, csvRows } from "../formats/csv.ts";
import { dayByDay, type Piece, type Scope } from "../out/pieces.ts";
import { actionIn } from "./actions.ts";
import { CHECK, checkedStretches, checkOf, IN_WORDS } from "./checks.ts";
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
export function logPieces(view: Viewpoint, scope: Scope): Piece[] {
  const { from, to, party } = scope;
  const { history } = view;
  const rows = (lines: readonly LogLine[]): string => csvRows(lines.map((line) => cellsOf(view, line)));
  const periods = [undefined, ...history.journal.ofType("rules-set")].flatMap((change, period): Piece[] => {
    const line = change && change.day >= from && change.day <= to && lineOf(view, change);
    const days = dayByDay(view, scope, (day) => {
      const events = [...history.journal.eventsInOrder(day), ...history.journal.day(day).rolls];
      const hasAny = events.some((event) => rulesPeriodOf(history, event) === period);
      return hasAny ? rows(new DayCommands(view, day, party?.id).lines(period)) : "";
    });
    return [() => (line ? rows([{ ...line, sentence: "The rules change" }]) : ""), ...days];
  });
  // The calendar in force dates every day, so it comes first.
  const { calendar } = campaign(view);
  const dates: LogLine = { day: from, action: "set-calendar", fields: { calendar }, sentence: "The days have dates" };
  return [
    () => csvHeader(HEADERS) + rows(calendar ? [dates] : []),
    ...periods,
    () => rows(pastSessions(view, scope)),
    ...checkedStretches(history, scope).map((stretch) => () => rows(checkOf(view, stretch))),
    () => rows([{ day: to, action: CHECK, fields: {}, sentence: "The log ends here" }]),
  ];
}
