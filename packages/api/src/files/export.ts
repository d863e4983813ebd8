import { type Caller, type RangeQuery, Refusal, Viewpoint } from "@waybread/projections";
import type { Ledger } from "../ledger/ledger.ts";
import { logParts } from "./out/log-csv.ts";
import { inPieces, type Layout, type Progress } from "./out/pieces.ts";
import { reportParts } from "./out/report.ts";
import { sheetsParts } from "./out/sheets-csv.ts";
import type { ReportQuery } from "./queries.ts";

type Text = Promise<AsyncIterable<string>>;

export async function exportReport(ledger: Ledger, caller: Caller, query: ReportQuery, progress?: Progress): Text {
  const { party, audience, ...range } = query;
  if (audience === "gm" && caller.role !== "gm") throw new Refusal("forbidden", "Only a GM can read the GM's version.");
  // A player's own version holds only what has reached their characters.
  const seen = (view: Viewpoint): Viewpoint =>
    audience === "players" && view.isGm ? Viewpoint.ofPlayers(view.history) : view;
  const layout: Layout = (view, from, to) =>
    reportParts(seen(view), from, to, party).map((part) => (then) => part(seen(then)));
  return inPieces(ledger, caller, range, layout, progress);
}

export function exportLog(ledger: Ledger, caller: Caller, query: RangeQuery, progress?: Progress): Text {
  return inPieces(ledger, caller, query, logParts, progress);
}

export function exportSheets(ledger: Ledger, caller: Caller, query: RangeQuery, progress?: Progress): Text {
  return inPieces(ledger, caller, query, sheetsParts, progress);
}
