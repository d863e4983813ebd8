import type { Contents } from "../contents.ts";
import { unreadable } from "../fault.ts";
import type { Plan } from "../plan.ts";
import { Table } from "../table/table.ts";
import { LOG_FIELDS } from "./columns.ts";
import { dated, inOrderOfDays } from "./days.ts";
import { Scribe } from "./scribe.ts";

export function planLog(plan: Plan, contents: Contents): void {
  const rows = new Table(plan, contents, LOG_FIELDS).rows((has) => {
    if (!has("day")) unreadable("No column is headed Day or Date. Say which one holds the days.");
    if (!has("action") && !has("note"))
      unreadable("No column is headed Action or Note. Say which one holds the actions.");
    if (!has("action")) plan.findings.assumed.add("No column is headed Action, so every row is a note");
  });
  const all = dated(plan, rows);
  const scribe = new Scribe(plan);
  // Our own export is in the one order that plays back, which is not always the order of days.
  for (const each of rows[0]?.hasColumn("fields") ? all : inOrderOfDays(plan, all)) scribe.enter(each);
  if (plan.commands.length === 0) unreadable("Nothing happens in this log.");
}
