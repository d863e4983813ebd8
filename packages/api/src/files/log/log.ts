import { type OpenFile, readEach } from "../contents.ts";
import { tooLarge, unreadable } from "../fault.ts";
import type { Commands, Plan } from "../plan.ts";
import { FILE_LIMITS } from "../queries.ts";
import { type Grid, keyOf } from "../table/grid.ts";
import { gridsOf, Table } from "../table/table.ts";
import { isCheck, refuseOtherSheets } from "./checks.ts";
import { LOG_TABLE, type LogRow } from "./columns.ts";
import { type Dated, dated, inOrderOfDays } from "./days.ts";
import { diaryRows } from "./diary.ts";
import { happeningsIn } from "./happenings.ts";
import { RowCommands } from "./row-commands.ts";

/** Our own export is in the one order that plays back, which is not always the order of days. */
const isOurs = ({ row }: Dated): boolean => row.hasColumn("fields");

/** "Day 1,Rain,yes" could pass for a line of a diary, were there no header above it. */
function hasHeaderAbove(grids: readonly Grid[], line: number): boolean {
  const isHeader = (cells: readonly string[]): boolean =>
    cells.length > 1 && cells.some((cell) => LOG_TABLE.fields.day.headers.includes(keyOf(cell)));
  return grids.some(({ sheet, top }) => sheet === undefined && top.slice(0, line - 1).some(isHeader));
}

function rowsOf(plan: Plan, file: OpenFile): LogRow[] {
  const grids = gridsOf(file);
  const table = new Table(plan, file, LOG_TABLE, grids);
  const diary =
    "text" in file && !table.isComplete ? diaryRows(plan, file, (line) => !hasHeaderAbove(grids, line)) : [];
  return diary.length > 0 ? diary : table.rows();
}

/** Every row is read before any is played, so that a slip of the pen is found at once. */
export function* logCommands(plan: Plan, files: readonly OpenFile[]): Commands {
  const { findings } = plan;
  const checks: Dated[] = [];
  const happenings = readEach(files, (file) => {
    const rows = rowsOf(plan, file);
    findings.rows += rows.length;
    if (findings.rows > FILE_LIMITS.rows) tooLarge(`One import reads at most ${FILE_LIMITS.rows} rows.`);
    const all = dated(plan, rows);
    for (const each of all) if (isCheck(each)) checks.push(each);
    const played = all.filter((each) => !isCheck(each));
    return happeningsIn(plan, played.some(isOurs) ? played : inOrderOfDays(plan, played));
  });
  if (files.length > 1 && !happenings.some(isOurs)) happenings.sort((one, other) => one.day - other.day);
  yield* new RowCommands(plan).of(happenings);
  if (plan.places.length === 0) unreadable("Nothing happens in this log.");
  for (const check of checks) refuseOtherSheets(plan, check);
}
