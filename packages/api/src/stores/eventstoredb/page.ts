import type { StoredEntry, StoreFailure } from "@waybread/service/store/store.ts";
import type { Connection } from "./connection.ts";
import { metadataOf, problemWith, textOf } from "./native-events.ts";
import type { EntryStart } from "./revisions.ts";

/** A page ends with whichever of these comes first. */
const pageEvents: number = 4096;
const pageCharacters: number = 4 * 1024 * 1024;

export interface Page {
  readonly entries: StoredEntry[];
  /** Where the entry after these starts, and those of its events that have been read. */
  next: EntryStart;
  unfinished: string[];
  isLast: boolean;
  failure?: StoreFailure | undefined;
}

/** Puts a stream's events back together as entries. One is held back until its end is seen. */
export async function pageAfter({ next, unfinished }: Page, stream: string, connection: Connection): Promise<Page> {
  const page: Page = { entries: [], next, unfinished: [...unfinished], isLast: true };
  const fromRevision = next.revision + BigInt(unfinished.length);
  let [count, characters] = [0, 0];
  await connection.read(stream, { fromRevision, maxCount: pageEvents }, (event) => {
    page.failure = problemWith(event, page.next.position);
    if (page.failure) return "enough";
    const json = JSON.stringify(event.data);
    page.unfinished.push(json);
    const end = metadataOf(event)?.end;
    if (end) {
      page.entries.push({ hash: end.hash, text: textOf(end, page.unfinished) });
      [page.next, page.unfinished] = [{ position: page.next.position + 1, revision: event.revision + 1n }, []];
    }
    [count, characters] = [count + 1, characters + json.length];
    page.isLast = count < pageEvents && characters < pageCharacters;
    return characters < pageCharacters ? "more" : "enough";
  });
  return page;
}
