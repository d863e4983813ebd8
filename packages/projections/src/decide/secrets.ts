import type { CommandOf, GameEvent } from "@waybread/core";
import { canBeSecret, type Disclosure, firstIdOf } from "../journal/secrets.ts";
import { Refusal, refuse } from "../refusal.ts";
import { entryCalled } from "./campaign.ts";
import type { Draft } from "./draft.ts";

/** The one event that a command names, or all those of its entry. A roll stands for the event that called for it. */
function eventsNamed(draft: Draft, { entry, event }: CommandOf<"reveal" | "hide">): readonly GameEvent[] {
  const { journal } = draft.history;
  if (entry !== undefined && event === undefined) return entryCalled(draft, entry).events;
  if (event === undefined || entry !== undefined) throw new Refusal("malformed", "Give either an entry or an event.");
  const found = journal.find(event) ?? refuse(`There is no event "${event}".`);
  return [(found.type === "rolled" && journal.find(found.poison ?? found.cause)) || found];
}

function disclose(draft: Draft, type: Disclosure["type"], events: readonly GameEvent[], ifNone: string): void {
  const { day } = events[0] ?? refuse(ifNone);
  draft.enter({ type, day, events: [...new Set(events.map(firstIdOf))] });
}

export function reveal(draft: Draft, command: CommandOf<"reveal">): void {
  const { secrets } = draft.history.journal;
  const hidden = eventsNamed(draft, command).filter((event) => secrets.statusOf(event) === "secret");
  const ifNone = command.event ? "That event is no secret." : "That entry has no secret left to reveal.";
  disclose(draft, "revealed", hidden, ifNone);
}

export function hide(draft: Draft, command: CommandOf<"hide">): void {
  const { secrets } = draft.history.journal;
  const concealable = eventsNamed(draft, command).filter(canBeSecret);
  if (concealable.length === 0) refuse("Only what could have been entered as a secret can be hidden. Undo it instead.");
  const open = concealable.filter((event) => secrets.statusOf(event) !== "secret");
  disclose(draft, "hidden", open, "That is secret already.");
}
