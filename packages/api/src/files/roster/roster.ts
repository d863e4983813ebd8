import type { Contents } from "../contents.ts";
import { unreadable } from "../fault.ts";
import type { Plan } from "../plan.ts";
import type { Row } from "../table/row.ts";
import { Table } from "../table/table.ts";
import { ROSTER_FIELDS, type RosterField } from "./columns.ts";
import { enlist } from "./enlist.ts";
import { recruitIn } from "./from-row.ts";
import { recruitsInJson } from "./json.ts";
import { typedList } from "./typed-list.ts";

function rowsOf(plan: Plan, contents: Contents): Row<RosterField>[] {
  const table = new Table(plan, contents, ROSTER_FIELDS);
  if ("text" in contents && !table.isRecognised && !table.looksTabular && !plan.query.columns)
    return typedList(contents.text, plan.findings);
  return table.rows((has) => {
    if (!has("name")) unreadable("No column is headed Name. Say which one holds the names.");
    if (!has("maxHp") && !has("hp") && !has("currentHp"))
      unreadable("No column is headed HP or Max HP. Say which one holds the hit points.");
  });
}

export function planRoster(plan: Plan, contents: Contents): void {
  const isJson = "text" in contents && /^\s*(?:\{|\[\s*[[{\]"])/.test(contents.text);
  enlist(
    plan,
    isJson ? recruitsInJson(contents.text, plan.findings) : rowsOf(plan, contents).map((row) => recruitIn(plan, row)),
  );
}
