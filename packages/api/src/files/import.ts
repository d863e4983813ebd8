import { createHash } from "node:crypto";
import type { Command } from "@waybread/core";
import { type Caller, Refusal, type Viewpoint } from "@waybread/projections";
import type { Ledger } from "../ledger/ledger.ts";
import { contentsOf } from "./contents.ts";
import { type FileRemedy, placed } from "./fault.ts";
import { Findings } from "./findings.ts";
import { planLog } from "./log/log.ts";
import { Plan } from "./plan.ts";
import type { Imported, ImportQuery, Reading } from "./queries.ts";
import { planRoster } from "./roster/roster.ts";

export interface Importing {
  readonly idempotencyKey?: string | undefined;
  /** Is told how many commands the file has come to, before the rules play them. */
  readonly onPlanned?: (commands: number) => void;
}

/** Enters a roster or a log as one entry or, naming the place at fault, stores nothing. */
export async function importFile(
  ledger: Ledger,
  caller: Caller,
  bytes: Buffer,
  query: ImportQuery,
  { idempotencyKey, onPlanned }: Importing = {},
): Promise<Imported> {
  if (caller.role !== "gm") throw new Refusal("forbidden", "Only a GM can import.");
  if (query.town && (query.party || query.kind === "log"))
    throw new Refusal("malformed", "Only a roster can go to town, and then to no party.");
  const { preview, basis, ...reading } = query;
  const contents = await contentsOf(bytes, query);
  const fingerprint = createHash("sha256").update(bytes).update(JSON.stringify(reading)).digest("hex");
  let latest: Plan | undefined;
  const plan = (view: Viewpoint): Command => {
    latest = new Plan(view, query);
    (query.kind === "roster" ? planRoster : planLog)(latest, contents);
    onPlanned?.(latest.commands.length);
    return latest.batch;
  };
  // A retry is answered without the file being read again.
  const found = (): Reading => (latest?.findings ?? new Findings()).reading;
  try {
    return {
      ...(await ledger.send(caller, { fingerprint, plan }, { preview, basis, idempotencyKey })),
      reading: found(),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const spot = latest?.spots[error.remedy.command ?? -1];
    const { kind, message, remedy } = spot ? placed(error, spot) : error;
    // An import takes its dice from rows, so the page must not ask for them.
    const { command, dice, ...rest } = remedy;
    const advice = dice ? " Give each die in a log, as a row with the action roll, below this one." : "";
    throw new Refusal(kind, message + advice, { ...rest, reading: found() } as FileRemedy);
  }
}
