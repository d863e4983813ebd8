import { isNoteAmongOthers, type OpenFile, readEach } from "../contents.ts";
import { tooLarge } from "../fault.ts";
import { FILE_LIMITS } from "../queries.ts";
import type { ReadContext } from "../read-context.ts";
import { type Grid, keyOf } from "../table/grid.ts";
import { Table } from "../table/table.ts";
import { isCheck, refuseUnchecked } from "./checks.ts";
import { LOG_TABLE, type LogRow } from "./columns.ts";
import { type Dated, dated, inOrderOfDays } from "./days.ts";
import { diaryRows } from "./diary.ts";
import { happeningsIn } from "./happenings.ts";
import type { LogItem } from "./row-commands.ts";

/** Our own export is in the one order that plays back, which is not always the order of days. */
const isOurs = ({ row }: Dated): boolean => row.hasColumn("fields");

/** "Day 1,Rain,yes" could pass for a line of a diary, were there no header above it. */
function hasHeaderAbove(grids: readonly Grid[], line: number): boolean {
  const isHeader = (cells: readonly string[]): boolean =>
    cells.length > 1 && cells.some((cell) => LOG_TABLE.fields.day.headers.includes(keyOf(cell)));
  return grids.some(({ sheet, top }) => sheet === undefined && top.slice(0, line - 1).some(isHeader));
}

function rowsOf(context: ReadContext, file: OpenFile): LogRow[] {
  const table = new Table(context, file, LOG_TABLE);
  const diary =
    "text" in file && !table.isComplete ? diaryRows(context, file, (line) => !hasHeaderAbove(table.grids, line)) : [];
  if (diary.length > 0) return diary;
  if (table.isComplete || !isNoteAmongOthers(file)) return table.rows();
  context.findings.ignored.add("Notes that name no day", file.label);
  return [];
}

/** Every row is read before any is played, so that a slip of the pen is found at once. */
export function readLog(context: ReadContext, files: readonly OpenFile[]): LogItem[] {
  const { findings } = context;
  const checks: LogItem[] = [];
  const happenings = readEach(files, (file) => {
    const rows = rowsOf(context, file);
    findings.rows += rows.length;
    if (findings.rows > FILE_LIMITS.rows) tooLarge(`One import reads at most ${FILE_LIMITS.rows} rows.`);
    const all = dated(context, rows);
    refuseUnchecked(context, all);
    for (const each of all) if (isCheck(each)) checks.push({ ...each, isCheck: true });
    const played = all.filter((each) => !isCheck(each));
    return happeningsIn(context, played.some(isOurs) ? played : inOrderOfDays(context, played));
  });
  if (files.length > 1 && !happenings.some(isOurs)) happenings.sort((one, other) => one.day - other.day);
  return [
    ...happenings.flatMap(({ action, rolls, ...happening }) => [...rolls, { ...happening, type: action?.type }]),
    ...checks,
  ];
}
