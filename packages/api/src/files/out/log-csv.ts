import { dateOf, type Viewpoint } from "@waybread/projections";
import { actionIn } from "../log/actions.ts";
import { type Cell, csvHeader, csvRows } from "./csv.ts";
import type { LogLine } from "./log-rows.ts";
import type { Writer } from "./pieces.ts";
import { Playback } from "./playback.ts";

function cellsOf(view: Viewpoint, { day, action, party, character, fields, sentence }: LogLine): Cell[] {
  const main = action === "roll" ? "face" : (actionIn(action).action.main ?? "");
  const noted = action === "note" ? "text" : "note";
  const amount = typeof fields[main] === "number" ? fields[main] : undefined;
  const others = JSON.stringify({ ...fields, [noted]: undefined, ...(amount !== undefined && { [main]: undefined }) });
  const note = fields[noted] as string | undefined;
  return [day, dateOf(view, day), party, character, action, amount, note, sentence, others === "{}" ? "" : others];
}

/** What stands in the campaign, in a form that the import of a log reads back. Served meals follow from the orders. */
export const LOG_CSV: Writer = {
  opening: () => csvHeader(["Day", "Date", "Party", "Character", "Action", "Amount", "Note", "In words", "Fields"]),
  day: (view, day) => csvRows(new Playback(view, day).lines.map((line) => cellsOf(view, line))),
};
