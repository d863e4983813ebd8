import { type Caller, type RangeQuery, Refusal, Viewpoint } from "@waybread/projections";
import type { Ledger } from "../ledger/ledger.ts";
import { LOG_CSV } from "./out/log-csv.ts";
import { inPieces, type Progress } from "./out/pieces.ts";
import { reportWriter } from "./out/report.ts";
import { SHEETS_CSV } from "./out/sheets-csv.ts";
import type { ReportQuery } from "./queries.ts";

type Text = Promise<AsyncIterable<string>>;

export async function exportReport(ledger: Ledger, caller: Caller, query: ReportQuery, progress?: Progress): Text {
  const { party, audience, ...range } = query;
  if (audience === "gm" && caller.role !== "gm") throw new Refusal("forbidden", "Only a GM can read the GM's version.");
  // A player's own version holds only what has reached their characters.
  const forAllPlayers = audience === "players" && caller.role === "gm";
  const writer = reportWriter(party);
  const seen = (view: Viewpoint): Viewpoint => (forAllPlayers ? Viewpoint.ofPlayers(view.history) : view);
  return inPieces(ledger, caller, range, { ...writer, seen }, progress);
}

export function exportLog(ledger: Ledger, caller: Caller, query: RangeQuery, progress?: Progress): Text {
  return inPieces(ledger, caller, query, LOG_CSV, progress);
}

export function exportSheets(ledger: Ledger, caller: Caller, query: RangeQuery, progress?: Progress): Text {
  return inPieces(ledger, caller, query, SHEETS_CSV, progress);
}
