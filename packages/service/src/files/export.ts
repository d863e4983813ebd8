import {
  type Caller,
  party as partyOn,
  Refusal,
  rangeOf,
  sessionCalled,
  spanOf,
  Viewpoint,
} from "@waybread/projections";
import { inNextSlice } from "../ledger/give-way.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { logPieces } from "./log/log-csv.ts";
import type { Scope } from "./out/pieces.ts";
import { reportPieces } from "./out/report.ts";
import { sheetsPieces } from "./out/sheets-csv.ts";
import type { DownloadQuery } from "./queries.ts";

const LAYOUTS = { report: reportPieces, log: logPieces, sheets: sheetsPieces } as const;

export type ExportKind = keyof typeof LAYOUTS;

/** A party's file keeps to the days of its expedition. */
function scopeOf(view: Viewpoint, { fromDay, toDay, party: named, session }: DownloadQuery): Scope {
  const span = session === undefined ? undefined : spanOf(view.history, sessionCalled(view.history, session));
  const [from, to] = rangeOf(view, { fromDay: fromDay ?? span?.fromDay, toDay: toDay ?? span?.lastDay });
  const typed = named ?? span?.session.start.party;
  const party = typed === undefined ? undefined : partyOn(view, typed);
  return { from: Math.max(from, party?.startDay ?? from), to: Math.min(to, party?.day ?? to), party };
}

/**
 * Writes a part at a time, letting other work at the ledger in between. All of it is as known at the start, and any
 * refusal comes before the first part.
 */
export async function exportFile(
  kind: ExportKind,
  ledger: Ledger,
  caller: Caller,
  { asOf, audience, ...query }: DownloadQuery,
  progress?: (share: number) => void,
): Promise<AsyncIterable<string>> {
  if (audience === "gm" && caller.role !== "gm") throw new Refusal("forbidden", "Only a GM can read the GM's version.");
  const view = await ledger.read(caller, {}, (present) => {
    // A player's own version holds only what has reached their characters.
    const reader = audience === "players" && present.isGm ? Viewpoint.ofPlayers(present.history) : present;
    return asOf === undefined ? reader : reader.asOf(present.positionOf(asOf));
  });
  const pieces = LAYOUTS[kind](view, scopeOf(view, query));

  return (async function* (): AsyncGenerator<string> {
    for (const [done, piece] of pieces.entries()) {
      yield await inNextSlice(piece);
      progress?.((done + 1) / pieces.length);
    }
  })();
}
