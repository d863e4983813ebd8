import { claimed, column, type Fields } from "../table/header.ts";
import type { Row } from "../table/row.ts";
import { hasSecretTag, headsAudience, headsSecrets } from "../table/secrecy.ts";
import type { TableKind } from "../table/table.ts";

const PROSE = /note|comment|remark|info|detail|text/i;

const FIELDS = {
  day: column("Day or date", "day dayno daynumber gameday campaignday gamedate ingamedate date when"),
  character: column("Character", "character characters charactername who name pc char"),
  action: column("Action", "action command event events type what whathappened activity"),
  amount: column("Amount", "amount amt qty quantity value howmuch"),
  note: column(
    "Note",
    "note notes comment comments remark remarks description details entry text summary diary journal log publicnotes playernotes",
  ),
  party: column("Party", "party group company expedition"),
  // No column that bears on secrecy is left unread, whatever its header.
  secretNote: claimed("A secret note", (header) => headsSecrets(header) && PROSE.test(header)),
  secret: claimed("Secret: yes or no", headsSecrets),
  shown: claimed("Players see it: yes or no", headsAudience),
  tags: claimed("Tags, such as secret", (_, cells) => cells.some(hasSecretTag)),
  fields: column("The command's other fields, as JSON", "fields"),
} satisfies Fields<string>;

export type LogField = keyof typeof FIELDS;
export type LogRow = Row<LogField>;

export const LOG_TABLE: TableKind<LogField> = {
  fields: FIELDS,
  ifHidden: { note: "secretNote", action: "secretNote" },
  lacks(has) {
    if (!has("day")) return "No column is headed Day or Date. Say which one holds the days.";
    if (has("action") || has("note") || has("secretNote")) return undefined;
    return "No column is headed Action or Note. Say which one holds the actions.";
  },
};
