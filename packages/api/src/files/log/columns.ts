import { column, type Fields } from "../table/header.ts";
import type { Row } from "../table/row.ts";

export const LOG_FIELDS = {
  day: column("Day or date", "day dayno daynumber gameday campaignday gamedate ingamedate date when"),
  character: column("Character", "character characters charactername who name pc char"),
  action: column("Action", "action command event type what activity"),
  amount: column("Amount", "amount amt qty quantity value howmuch"),
  note: column("Note", "note notes comment comments remark remarks description details"),
  party: column("Party", "party group company expedition"),
  fields: column("The command's other fields, as JSON", "fields"),
} satisfies Fields<string>;

export type LogRow = Row<keyof typeof LOG_FIELDS>;
