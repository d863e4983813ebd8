import {
  type CommandOf,
  characterIn,
  type GameEvent,
  outlastsItsDay,
  type Party,
  partyIn,
  RULEBOOK,
} from "@waybread/core";
import type { History } from "../history.ts";
import { dayCalled } from "../lookup.ts";
import { refuse } from "../refusal.ts";
import type { Work } from "../work.ts";
import { type Draft, Stranded } from "./draft.ts";
import type { NewEvent, Steps } from "./new-event.ts";
import { retraction } from "./strike.ts";

/** A day is played again within the same session. */
const KEPT_AT_DAWN = ["session-started", "brief-pinned"];

function pastDay(draft: Draft, command: CommandOf<"undo-day" | "rewind">): { party: Party; day: number } {
  const party = draft.party(command.party);
  const clock = draft.history.partyClock(party);
  const day = dayCalled(draft.history, command.day, "impossible", { near: clock });
  if (day < party.startDay || day > clock) refuse(`${party.name} has only days ${party.startDay} to ${clock}.`);
  return { party, day };
}

function strike({ history }: Draft, events: readonly GameEvent[]): Work<NewEvent> {
  const origins = events.map((event) => history.journal.origin(event));
  return retraction(history, origins);
}

export function* undoDay(draft: Draft, command: CommandOf<"undo-day">): Steps {
  const { history } = draft;
  const { party, day } = pastDay(draft, command);
  const events = history.journal
    .eventsInOrder(day)
    .filter((event) => history.partyOf(event) === party.id && !outlastsItsDay(RULEBOOK, event));
  if (events.length === 0) refuse(`Nothing stands on day ${day} of ${party.name}.`);
  yield [yield* strike(draft, events)];
}

export function* rewind(draft: Draft, command: CommandOf<"rewind">): Steps {
  const { history } = draft;
  const { party, day: dawn } = pastDay(draft, command);
  const struck: GameEvent[] = [];
  const departures: NewEvent[] = [];
  /** Who is with the party again once it is rewound, for as long as no other party is found to have had them. */
  const kept = new Set(history.partyTrack(party.id).at(dawn - 1)?.members);
  const inTown: GameEvent[] = [];
  const elsewhere = new Set<string>();
  const here = new Set(kept);

  for (let day = dawn; day <= history.journal.lastDay; day++) {
    yield;
    for (const event of history.journal.eventsInOrder(day)) {
      const character = characterIn(event) ?? "";
      const isOurs = history.partyOf(event) === party.id;
      if (event.type === "party-split" || event.type === "parties-merged") {
        if (event.into === party.id && day === dawn) {
          for (const id of history.partyTrack(party.id).at(dawn)?.members ?? []) kept.add(id);
        } else if (isOurs || event.into === party.id) {
          const reason = `A rewind that far undoes the ${event.type === "party-split" ? "split" : "merge"} on day ${day}.`;
          if (!draft.currentCommand.cascade) throw new Stranded(0, [event], reason, false);
          struck.push(event);
        }
      } else if (event.type === "joined" || event.type === "character-added") {
        if (isOurs && day === dawn && !elsewhere.has(character)) kept.add(character);
        else if (isOurs && event.type === "joined") {
          struck.push(event);
          // Coming straight from another party, they still leave that one.
          const from = history.characterTrack(character).at(day - 1)?.party ?? null;
          if (from !== null && !here.has(character) && !leavesOn(history, character, from, day)) {
            departures.push({ type: "left", day, before: history.journal.origin(event).id, character });
          }
        } else if (!isOurs && kept.delete(character)) {
          elsewhere.add(character);
          if (day > dawn) departures.push({ type: "left", day: dawn, character });
        }
        if (isOurs) here.add(character);
        else here.delete(character);
      } else if (isOurs && day === dawn && KEPT_AT_DAWN.includes(event.type)) continue;
      else if (isOurs && event.type !== "party-formed" && event.type !== "party-renamed") struck.push(event);
      else if (history.partyOf(event) === null && kept.has(character)) inTown.push(event);
    }
  }
  // What they did in town afterwards is in the party's future again, unless they have gone on with another.
  struck.push(...inTown.filter((event) => kept.has(characterIn(event) ?? "")));
  if (struck.length === 0) refuse(`${party.name} is already at the dawn of day ${dawn}.`);
  yield [{ ...(yield* strike(draft, struck)), day: dawn, rewinds: party.id } as NewEvent, ...departures];
}

function leavesOn({ journal }: History, character: string, party: string, day: number): boolean {
  const isTheirs = (event: GameEvent): boolean => characterIn(event) === character || partyIn(event) === party;
  return journal.eventsInOrder(day).some((event) => RULEBOOK.actionFor(event)?.goesToTown && isTheirs(event));
}
