import { type Calendar, clipped } from "@waybread/core";
import { type Caller, campaign, type History, Refusal, Viewpoint } from "@waybread/projections";
import type { Ledger } from "../ledger/ledger.ts";
import type { SentFile } from "./contents.ts";
import { type FileRemedy, placed } from "./fault.ts";
import { definitionCommands } from "./library/commands.ts";
import { logCommands } from "./log/row-commands.ts";
import { type Commands, IMPORTED_FROM, Plan } from "./plan.ts";
import type { Imported, ImportQuery, Reading } from "./queries.ts";
import type { CampaignFacts } from "./read-context.ts";
import type { FilesRead, FilesToRead } from "./read-files.ts";
import { addOrUpdate } from "./roster/add-or-update.ts";

function* calendarCommands(plan: Plan, [calendar]: Iterable<Calendar>): Commands {
  yield plan.command({ label: "The calendar" }, { type: "set-calendar", calendar });
}

/** Each takes what the reader of its kind gave. */
const PLANNERS: Partial<Record<ImportQuery["kind"], (plan: Plan, items: Iterable<never>) => Commands>> = {
  roster: addOrUpdate,
  log: logCommands,
  calendar: calendarCommands,
};

export interface Importing {
  /** `readFiles`, on this thread or another. */
  readonly read: (files: FilesToRead) => Promise<FilesRead>;
  readonly idempotencyKey?: string | undefined;
  /** Is told how many rows the files have, before the rules play them. */
  readonly onRead?: (rows: number) => void;
}

function factsOf(view: Viewpoint): CampaignFacts {
  const { rules, calendar, latestDay } = campaign(view);
  const characters = view.history.characters().map(({ id, profile: { name } }) => ({ id, name }));
  return { preset: rules.preset, calendar: calendar ?? null, latestDay, characters };
}

/** Enters what some files hold as one entry or, naming the place at fault, stores nothing. */
export async function importFiles(
  ledger: Ledger,
  caller: Caller,
  sent: readonly SentFile[],
  query: ImportQuery,
  { read, idempotencyKey, onRead }: Importing,
): Promise<Imported> {
  if (caller.role !== "gm") throw new Refusal("forbidden", "Only a GM can import.");
  if (query.town && (query.party || query.kind !== "roster"))
    throw new Refusal("malformed", "Only a roster can go to town, and then to no party.");
  const facts = await ledger.read(caller, {}, factsOf);
  const { fingerprint, names, reading, items, refusal } = await read({ sent, query, campaign: facts });
  if (!refusal) onRead?.(reading.rows);
  const pasted = query.kind in PLANNERS ? `a pasted ${query.kind}` : `pasted ${query.kind.replace("-", " ")}`;
  const note = IMPORTED_FROM + (clipped(names.join(", "), 1_000) || pasted);

  // The commands are worked out afresh if the ledger has to decide them again.
  let latest: Plan | undefined;
  function commands(now: () => History): Commands {
    // Not before, since a retry gets its first answer whatever has become of the campaign.
    if (refusal) throw new Refusal(refusal.kind, refusal.message, refusal.remedy);
    latest = new Plan(() => Viewpoint.of(now(), caller), query);
    return (PLANNERS[query.kind] ?? definitionCommands)(latest, items as Iterable<never>);
  }
  const found = (): Reading => latest?.findings.addedTo(reading) ?? reading;
  try {
    const batch = { type: "batch" as const, note, commands, fingerprint };
    const { preview, basis } = query;
    return { ...(await ledger.send(caller, batch, { preview, basis, idempotencyKey })), reading: found() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const place = error.remedy.stranded ? latest?.places.at(-1) : latest?.places[error.remedy.command ?? -1];
    const { kind, message, remedy } = placed(error, place ?? {});
    // An import takes its dice from rows, so the page must not ask for them.
    const { command, dice, partyDice, ...rest } = remedy;
    const advice = dice ? " Give each die in a log, as a row with the action roll, below this one." : "";
    throw new Refusal(kind, message + advice, { ...rest, reading: found() } as FileRemedy);
  }
}
