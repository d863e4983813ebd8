// The first half of an import. It takes and gives plain data, so that a server can run it on another thread.

import { Refusal } from "@waybread/projections";
import { concatUint8Arrays, stringToUint8Array } from "uint8array-extras";
import { hash } from "#platform";
import { readCalendar } from "./calendar/calendar.ts";
import { type OpenFile, openFiles, type SentFile } from "./contents.ts";
import { readDefinitions } from "./library/read.ts";
import { readLog } from "./log/log.ts";
import type { ImportQuery, Reading } from "./queries.ts";
import { type CampaignFacts, ReadContext } from "./read-context.ts";
import { readRoster } from "./roster/roster.ts";

const READERS: Partial<Record<ImportQuery["kind"], (context: ReadContext, files: OpenFile[]) => unknown[]>> = {
  roster: readRoster,
  log: readLog,
  calendar: readCalendar,
};

export interface FilesToRead {
  readonly sent: readonly SentFile[];
  readonly query: ImportQuery;
  readonly campaign: CampaignFacts;
}

export interface FilesRead {
  /** The same for a retry, and different for anything else. */
  readonly fingerprint: string;
  readonly names: readonly string[];
  readonly reading: Reading;
  /** What the files hold. It can be gone through more than once. */
  readonly items: Iterable<unknown>;
  readonly refusal?: Pick<Refusal, "kind" | "message" | "remedy">;
}

export async function readFiles({ sent, query, campaign }: FilesToRead): Promise<FilesRead> {
  const { preview, basis, ...asked } = query;
  const everything = concatUint8Arrays([...sent.map(({ bytes }) => bytes), stringToUint8Array(JSON.stringify(asked))]);
  const fingerprint = hash("sha256", everything);
  const context = new ReadContext(query, campaign);
  try {
    const files = await openFiles(sent, query);
    const items = (READERS[query.kind] ?? readDefinitions)(context, files);
    return { fingerprint, names: files.flatMap(({ name }) => name ?? []), reading: context.findings.reading, items };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refusal = { kind: error.kind, message: error.message, remedy: error.remedy };
    return { fingerprint, names: [], reading: context.findings.reading, items: [], refusal };
  }
}
