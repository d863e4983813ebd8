import type { Caller } from "@waybread/projections";
import type { Ledger } from "../ledger/ledger.ts";
import { logPieces } from "./out/log-csv.ts";
import { inPieces, type Progress } from "./out/pieces.ts";
import { reportPieces } from "./out/report.ts";
import { sheetsPieces } from "./out/sheets-csv.ts";
import type { DownloadQuery } from "./queries.ts";

type Text = Promise<AsyncIterable<string>>;

export function exportReport(ledger: Ledger, caller: Caller, query: DownloadQuery, progress?: Progress): Text {
  return inPieces(ledger, caller, query, reportPieces, progress);
}

export function exportLog(ledger: Ledger, caller: Caller, query: DownloadQuery, progress?: Progress): Text {
  return inPieces(ledger, caller, query, logPieces, progress);
}

export function exportSheets(ledger: Ledger, caller: Caller, query: DownloadQuery, progress?: Progress): Text {
  return inPieces(ledger, caller, query, sheetsPieces, progress);
}
