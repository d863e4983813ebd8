import { readFields, type Values } from "@waybread/core";
import { parsed } from "@waybread/projections";
import * as z from "zod";
import { refuseIntricateJson } from "../../json-limits.ts";
import { at, quoted, unreadable } from "../fault.ts";
import { byMark, type DecimalMark } from "../table/numbers.ts";
import type { LogAction } from "./actions.ts";
import type { LogRow } from "./columns.ts";

/** The other columns give these, and the plan must know of them. */
const NOT_IN_JSON = ["type", "day", "startDay", "character", "before", "dice", "partyDice"];
const AMOUNT_LENGTH = 200;
const JSON_LIMITS = { depth: 16, values: 10_000 };

export function fieldsInJson(cell: string): Record<string, unknown> {
  refuseIntricateJson(cell, JSON_LIMITS, "A cell");
  let fields: Record<string, unknown>;
  try {
    fields = z.record(z.string(), z.unknown()).parse(JSON.parse(cell));
  } catch {
    return unreadable('This is not a JSON object, such as {"found": true}.');
  }
  const barred = NOT_IN_JSON.find((field) => field in fields) ?? (fields.party ? "party" : undefined);
  return barred ? unreadable(`The ${barred} cannot be given here.`) : fields;
}

/** The fields that an amount gives: "4", "1/2 lb found", "3 STR", "40 lb, 5 gallons", "half food". */
function fieldsIn(cell: string, action: LogAction, mark: DecimalMark, takesNames = true): Values {
  if (cell === "") return {};
  const refuse = (why: string): never => unreadable(`${quoted(cell)} is no amount for ${action.type}: ${why}.`);
  if (cell.length > AMOUNT_LENGTH) refuse("it is too long");
  const fields = action.fields().filter(({ kind }) => takesNames || kind !== "named");
  let fault = "";
  const values = byMark(cell, mark, (each) => {
    const read = readFields(cell, { ...action.about, fields }, each);
    if (typeof read !== "string") return read;
    fault = read;
  });
  return values ?? refuse(fault);
}

/** What a row says besides who and when: its amount, its note and its other fields. */
export function ownFields(row: LogRow, action: LogAction, words: string): Record<string, unknown> {
  const { type, shape, main } = action;
  // Checked here, where a fault still has its column.
  const checked = (fields: Record<string, unknown>): Record<string, unknown> => {
    for (const [field, value] of Object.entries(fields)) parsed(shape[field] ?? z.never(), value);
    return fields;
  };
  const json = row.read("fields", fieldsInJson);
  const said = at(row.place("action"), () => fieldsIn(words, action, row.mark, false));
  const measured = row.read("amount", (cell) => {
    const fields = fieldsIn(cell, action, row.mark);
    const twice = Object.keys(fields).find((field) => field in said);
    if (twice) unreadable(`The action already gives the ${twice}.`);
    return checked(fields);
  });
  const noted = row.read("note", (cell) => checked({ [action.noteField]: cell }));

  const fields: Record<string, unknown> = { ...json, ...said, ...measured, ...noted };
  if (type === "pass-days") fields.days ??= 1;
  // A name or a party can come from the other columns.
  const needed = main && !["name", "party", "day"].includes(main) && !(main in fields) && shape[main];
  if (!needed || needed.safeParse(undefined).success) return fields;
  const column = main === action.noteField ? "note" : "amount";
  return row.refuse(column, `This ${type} lacks its ${needed.meta()?.title?.toLowerCase()}.`);
}
