import { characterCalled, parsed } from "@waybread/projections";
import * as z from "zod";
import { at, choiceOf, unreadable } from "../fault.ts";
import { CHECK, DAYS_PER_CHECK, sheetDigest } from "../out/checks.ts";
import type { Plan } from "../plan.ts";
import type { Dated } from "./days.ts";
import { fieldsInJson } from "./own-fields.ts";

const checkFields = z.object({ sheets: z.record(z.string(), z.string().nullable()) });

const CHOICE = choiceOf("checks", "Sheets that come out differently", { ignore: "Bring the log in all the same" });
const ADVICE =
  "Its rows may have been changed, or lack the GM's secrets, or come from corrections or older rules that cannot be played again. A whole ledger is always exact.";

export function isCheck({ row }: Dated): boolean {
  return row.hasColumn("fields") && row.cells.action?.toLowerCase() === CHECK;
}

/** Refuses a log that Waybread wrote, if playing it has not given the sheets that it was written from. */
export function refuseOtherSheets({ view, query, findings }: Plan, { row, day: last }: Dated): void {
  if (query.checks === "ignore") {
    findings.ignored.add("The check that the sheets come out as they were");
    return;
  }
  at(row.place(), () => {
    const { history } = view;
    const character = characterCalled(history, (row.cells.character ?? "").slice(0, 200));
    const { sheets } = parsed(checkFields, row.read("fields", fieldsInJson));
    let expected: string | null = null;
    for (let day = Math.max(1, last - DAYS_PER_CHECK + 1); day <= last; day++) {
      expected = sheets[day] === undefined ? expected : (sheets[day] ?? null);
      const digest: string | null = expected && sheetDigest(view, character.id, day);
      if (digest !== expected)
        unreadable(
          `${character.profile.name}'s sheet on day ${day} is not the one that this log was written from. ${ADVICE}`,
          CHOICE,
        );
    }
  });
}
