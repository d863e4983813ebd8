import type { Entry } from "@waybread/core";
import {
  campaign,
  eventsRevisedBy,
  outcomeOfEntry,
  Refusal,
  type Viewpoint,
  viewOfEntry,
  type Work,
} from "@waybread/projections";

const ENTRIES_A_WRITE = 200;
const REFRESH = "event: refresh\ndata: {}\n\n";

/** Server-sent events, and how many of the ledger's entries they account for. */
export interface News {
  readonly text: string;
  readonly told: number;
}

/** Whether an entry that the viewer may not see has changed anything that they may. */
function* leavesATrace(view: Viewpoint, entry: Entry, position: number): Work<boolean> {
  const revised = [...eventsRevisedBy(view.history.journal, [entry])];
  const before = view.on(yield* view.history.asOf(position - 1));
  if (revised.some((event) => view.shows(event) !== before.shows(event))) return true;
  const { events, effects, changes, parties } = yield* outcomeOfEntry(view, position);
  return [events, effects, changes, parties].some(({ length }) => length > 0);
}

function eventFor(view: Viewpoint, entry: Entry): string {
  return `event: entry\nid: ${entry.id}\ndata: ${JSON.stringify(viewOfEntry(view, entry))}\n\n`;
}

/** What to tell a viewer who knows `told` of the first `count` entries. A secret that has done nothing yet makes no text. */
export function* newsSince(view: Viewpoint, told: number, count: number): Work<News> {
  const entries = view.history.journal.entries.slice(told, Math.min(count, told + ENTRIES_A_WRITE));
  const shown = entries.filter((entry) => view.showsEntry(entry));
  let mustRefresh = false;
  for (const [index, entry] of shown.length === 0 ? entries.entries() : [])
    mustRefresh ||= yield* leavesATrace(view, entry, told + index);
  return {
    text: mustRefresh ? REFRESH : shown.map((entry) => eventFor(view, entry)).join(""),
    told: told + entries.length,
  };
}

/** Starts a listener just after an entry, or at the present with an id to resume from. */
export function opening(view: Viewpoint, after: string | undefined): News {
  const present = { text: `id: ${campaign(view).head}\n\n`, told: view.history.journal.entries.length };
  if (after === undefined) return present;
  try {
    return { text: "", told: view.positionOf(after) + 1 };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // The entry may be from before a restored backup. A refusal would stop a browser's reconnecting for good.
    return { ...present, text: present.text + REFRESH };
  }
}
