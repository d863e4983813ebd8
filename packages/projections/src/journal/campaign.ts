import type { Calendar, EventOf } from "@waybread/core";
import type { Journal } from "./journal.ts";

export function founding(journal: Journal): EventOf<"campaign-started"> | undefined {
  return journal.ofType("campaign-started")[0];
}

export function campaignName(journal: Journal): string {
  return (journal.ofType("campaign-renamed").at(-1) ?? founding(journal))?.name ?? "";
}

export function calendarOf(journal: Journal): Calendar | null {
  return journal.ofType("calendar-set").at(-1)?.calendar ?? null;
}

type Added = EventOf<"character-added">;
const additionsById = new WeakMap<readonly Added[], Map<string, Added>>();

/** Every character in the campaign, in the order in which they came. */
export function additions(journal: Journal): ReadonlyMap<string, Added> {
  const added = journal.ofType("character-added");
  const byId = additionsById.get(added) ?? new Map(added.map((event) => [event.character, event]));
  additionsById.set(added, byId);
  return byId;
}
