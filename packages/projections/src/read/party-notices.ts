import type { EventOf } from "@waybread/core";
import { runningSession } from "../session-span.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { PartyView } from "../views/sheet-view.ts";

type Pinned = EventOf<"brief-pinned">;

const briefsAmong = new WeakMap<readonly Pinned[], Map<string, Pinned[]>>();

/** By party, and then by day. Kept until one is pinned or corrected. */
function briefs(pinned: readonly Pinned[]): ReadonlyMap<string, Pinned[]> {
  const known = briefsAmong.get(pinned);
  if (known) return known;
  const byParty = new Map<string, Pinned[]>(pinned.map(({ party }) => [party, []]));
  for (const brief of pinned.toSorted((one, other) => one.day - other.day)) byParty.get(brief.party)?.push(brief);
  briefsAmong.set(pinned, byParty);
  return byParty;
}

/** The session that a party is playing, and the brief for its next GM. */
export function noticesOf(view: Viewpoint, party: string, day: number): Pick<PartyView, "session" | "brief"> {
  const { journal } = view.history;
  const session = runningSession(view.history, party);
  const brief = briefs(journal.ofType("brief-pinned"))
    .get(party)
    ?.findLast((each) => each.day <= day && view.shows(each));
  return {
    session:
      session && session.start.day <= day
        ? { id: session.id, number: session.number, title: session.start.title ?? null }
        : null,
    brief: brief?.text ? { text: brief.text, day: brief.day, author: journal.entryOf(brief)?.author.name ?? "" } : null,
  };
}
