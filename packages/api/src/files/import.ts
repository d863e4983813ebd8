import { createHash } from "node:crypto";
import { clipped } from "@waybread/core";
import { type Caller, type History, Refusal, Viewpoint } from "@waybread/projections";
import type { Ledger } from "../ledger/ledger.ts";
import { calendarCommands } from "./calendar/calendar.ts";
import { type OpenFile, openFiles, type SentFile } from "./contents.ts";
import { type FileRemedy, placed } from "./fault.ts";
import { Findings } from "./findings.ts";
import { hazardCommands } from "./hazards.ts";
import { logCommands } from "./log/log.ts";
import { type Commands, IMPORTED_FROM, Plan } from "./plan.ts";
import type { Imported, ImportQuery, Reading } from "./queries.ts";
import { rosterCommands } from "./roster/roster.ts";

const READERS: Readonly<Record<ImportQuery["kind"], (plan: Plan, files: readonly OpenFile[]) => Commands>> = {
  roster: rosterCommands,
  log: logCommands,
  calendar: calendarCommands,
  hazards: hazardCommands,
};

export interface Importing {
  readonly idempotencyKey?: string | undefined;
  /** Is told how many rows the files have, before the rules play them. */
  readonly onRead?: (rows: number) => void;
}

/** Enters what some files hold as one entry or, naming the place at fault, stores nothing. */
export async function importFiles(
  ledger: Ledger,
  caller: Caller,
  sent: readonly SentFile[],
  query: ImportQuery,
  { idempotencyKey, onRead }: Importing = {},
): Promise<Imported> {
  if (caller.role !== "gm") throw new Refusal("forbidden", "Only a GM can import.");
  if (query.town && (query.party || query.kind !== "roster"))
    throw new Refusal("malformed", "Only a roster can go to town, and then to no party.");
  const { preview, basis, ...reading } = query;
  const files = await openFiles(sent, query);
  const hash = sent.reduce((all, { bytes }) => all.update(bytes), createHash("sha256"));
  const fingerprint = hash.update(JSON.stringify(reading)).digest("hex");
  const note =
    IMPORTED_FROM +
    (clipped(files.flatMap(({ name }) => name ?? []).join(", "), 1_000) ||
      (query.kind === "hazards" ? "pasted hazards" : `a pasted ${query.kind}`));

  // The commands are worked out afresh if the ledger has to decide them again.
  let latest: Plan | undefined;
  function* commands(now: () => History): Commands {
    const plan = new Plan(() => Viewpoint.of(now(), caller), query);
    latest = plan;
    for (const command of READERS[query.kind](plan, files)) {
      if (plan.places.length === 1) onRead?.(plan.findings.rows);
      yield command;
    }
  }
  const found = (): Reading => (latest?.findings ?? new Findings()).reading;
  try {
    const batch = { type: "batch" as const, note, commands, fingerprint };
    return { ...(await ledger.send(caller, batch, { preview, basis, idempotencyKey })), reading: found() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const place = error.remedy.stranded ? latest?.places.at(-1) : latest?.places[error.remedy.command ?? -1];
    const { kind, message, remedy } = place ? placed(error, place) : error;
    // An import takes its dice from rows, so the page must not ask for them.
    const { command, dice, ...rest } = remedy;
    const advice = dice ? " Give each die in a log, as a row with the action roll, below this one." : "";
    throw new Refusal(kind, message + advice, { ...rest, reading: found() } as FileRemedy);
  }
}
