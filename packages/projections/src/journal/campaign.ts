import { type Calendar, type EventOf, memoized } from "@waybread/core";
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
const byCharacter = memoized((added: readonly Added[]) => new Map(added.map((event) => [event.character, event])));

/** Every character in the campaign, in the order in which they came. */
export function additions(journal: Journal): ReadonlyMap<string, Added> {
  return byCharacter(journal.ofType("character-added"));
}
