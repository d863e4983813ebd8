import { type CommandOf, characterIn, eventBehind, type GameEvent, originOf, RULEBOOK } from "@waybread/core";
import type { History } from "../history.ts";
import { canBeSecret, type Disclosure, firstIdOf, isDisclosure } from "../journal/secrets.ts";
import { eventsBehind, latestVersionOf, latestVersionsOf } from "../journal/versions.ts";
import { Refusal, refuse } from "../refusal.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import { entryCalled } from "./campaign.ts";
import type { Draft } from "./draft.ts";
import { JustBefore } from "./just-before.ts";
import type { Steps } from "./new-event.ts";

/** The one event that a command names, or all those of its entry. A roll stands for the event that called for it. */
function eventsNamed(draft: Draft, { entry, event }: CommandOf<"reveal" | "hide">): readonly GameEvent[] {
  const { journal } = draft.history;
  if (entry !== undefined && event === undefined) return journal.eventsFrom(entryCalled(draft, entry));
  if (event === undefined || entry !== undefined) throw new Refusal("malformed", "Give either an entry or an event.");
  const found = journal.find(event) ?? refuse(`There is no event "${event}".`);
  if (found.type === "rolled" && (found.forGms || found.cause !== eventBehind(found.cause)))
    refuse("That roll is as secret as its roll table or its journey. To tell players of it, write a note.");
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

/** Every remedy that was entered for someone from a day on, undone ones too, as it last read. */
function remediesSince({ journal }: History, character: string | undefined, day: number): GameEvent[] {
  return Array.from({ length: journal.lastDay + 1 - day }, (_, later) => journal.day(day + later).entered)
    .flatMap((entered) => entered.filter((event) => RULEBOOK.actionFor(event)?.answersSecret))
    .map((remedy) => journal.standing.latestVersion(remedy))
    .filter((remedy) => characterIn(remedy) === character);
}

/** The remedies that would have been secret, had these events been so from the first. Left open, they would tell. */
function remediesFor(history: History, named: readonly GameEvent[]): GameEvent[] {
  // One may since have been moved to another day, or be someone else's.
  const events = named.flatMap((event) => [event, latestVersionOf(history.journal, event) ?? event]);
  const players = Viewpoint.ofPlayers(history);
  const hiding = new Set<string | undefined>(events.map(originOf));
  const wasSecret = (id: string | undefined): boolean => !hiding.has(id) && players.hidesId(id);
  const isSecret = (id: string | undefined): boolean => hiding.has(id) || wasSecret(id);
  const tells = (remedy: GameEvent): boolean => {
    // One that does nothing tells only what it was meant for, and there may be nothing left to know that by.
    if (!history.journal.stands(remedy) || history.timeline.verdicts.get(remedy)?.flag) return true;
    const state = new JustBefore(history, { day: remedy.day, before: remedy.id }).character(characterIn(remedy) ?? "");
    const answers = (test: typeof isSecret): unknown =>
      state && RULEBOOK.actionFor(remedy)?.answersSecret?.(state, remedy, test, RULEBOOK);
    return Boolean(answers(isSecret) && !answers(wasSecret));
  };
  const causes = events.filter((event) => !RULEBOOK.actionFor(event)?.answersSecret && event.type !== "noted");
  const remedies = new Set(causes.flatMap((cause) => remediesSince(history, characterIn(cause), cause.day)));
  return [...remedies].filter((remedy) => players.shows(remedy) && tells(remedy));
}

export function hide(draft: Draft, command: CommandOf<"hide">): Steps {
  const { secrets } = draft.history.journal;
  const concealable = eventsNamed(draft, command).filter(canBeSecret);
  if (concealable.length === 0) refuse("Only what could have been entered as a secret can be hidden. Undo it instead.");
  const open = concealable.filter((event) => secrets.statusOf(event) !== "secret");
  return disclose("hidden", [...open, ...remediesFor(draft.history, open)], "That is secret already.");
}

/** Whatever is secret after a reveal or a hide of it has been undone or redone takes its open remedies with it. */
export function* hideRemediesAgain({ history, entry }: Draft): Steps {
  const { journal } = history;
  const struck = entry.events.flatMap((event) =>
    event.type === "retracted" ? eventsBehind(journal, event.events) : [],
  );
  const hiddenAgain = struck
    .flatMap((event) => (isDisclosure(event) ? latestVersionsOf(journal, event.events) : []))
    .filter((event) => journal.secrets.statusOf(event) === "secret");
  const remedies = hiddenAgain.length > 0 ? remediesFor(history, hiddenAgain) : [];
  if (remedies.length > 0) yield* disclose("hidden", remedies, "");
}
