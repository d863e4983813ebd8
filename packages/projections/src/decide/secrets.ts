import type { CommandOf, GameEvent } from "@waybread/core";
import { canBeSecret, type Disclosure, firstIdOf } from "../journal/secrets.ts";
import { Refusal, refuse } from "../refusal.ts";
import { entryCalled } from "./campaign.ts";
import type { Draft } from "./draft.ts";
import type { Steps } from "./new-event.ts";

/** The one event that a command names, or all those of its entry. A roll stands for the event that called for it. */
function eventsNamed(draft: Draft, { entry, event }: CommandOf<"reveal" | "hide">): readonly GameEvent[] {
  const { journal } = draft.history;
  if (entry !== undefined && event === undefined) return entryCalled(draft, entry).events;
  if (event === undefined || entry !== undefined) throw new Refusal("malformed", "Give either an entry or an event.");
  const found = journal.find(event) ?? refuse(`There is no event "${event}".`);
  return [(found.type === "rolled" && journal.find(found.poison ?? found.cause)) || found];
}

function* disclose(type: Disclosure["type"], events: readonly GameEvent[], ifNone: string): Steps {
  const { day } = events[0] ?? refuse(ifNone);
  yield [{ type, day, events: [...new Set(events.map(firstIdOf))] }];
}

export function reveal(draft: Draft, command: CommandOf<"reveal">): Steps {
  const { secrets } = draft.history.journal;
  const hidden = eventsNamed(draft, command).filter((event) => secrets.statusOf(event) === "secret");
  const ifNone = command.event ? "That event is no secret." : "That entry has no secret left to reveal.";
  return disclose("revealed", hidden, ifNone);
}

export function hide(draft: Draft, command: CommandOf<"hide">): Steps {
  const { secrets } = draft.history.journal;
  const concealable = eventsNamed(draft, command).filter(canBeSecret);
  if (concealable.length === 0) refuse("Only what could have been entered as a secret can be hidden. Undo it instead.");
  const open = concealable.filter((event) => secrets.statusOf(event) !== "secret");
  return disclose("hidden", open, "That is secret already.");
}
