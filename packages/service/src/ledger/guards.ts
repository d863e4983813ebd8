import type { Command } from "@waybread/core";
import { type Caller, type History, type Outcome, Refusal, Viewpoint, withDates } from "@waybread/projections";
import type { TypedCommand } from "../meaning/spelled-out.ts";
import { seenText, subjectsOf } from "../meaning/whereabouts.ts";

/** Refuses a command for anyone who is no longer on the day, and with the party, where its author saw them. */
export function refuseIfMovedOn(history: History, caller: Caller, command: Command, seen: string): void {
  const view = Viewpoint.of(history, caller);
  const places = seen.split(",");
  const named = subjectsOf(command as TypedCommand);
  const subjects = [
    ...named.parties
      .flatMap((id) => history.partyWithId(String(id)) ?? [])
      .map((party) => ({ name: party.name, party: party.id, day: history.partyClock(party) })),
    ...history
      .characters()
      .filter(({ id }) => named.characters.includes(id))
      .map((each) => ({ name: each.profile.name, party: each.party, day: view.clockOf(each) })),
  ];
  const moved = subjects.find((subject) => !places.includes(seenText([subject])));
  if (!moved) return;
  const { name, party, day } = moved;
  const then = places.find((place) => place.endsWith(`:${party ?? ""}`));
  const reason = then
    ? `That was entered on day ${Number.parseInt(then, 10)}, and ${name} is now on day ${day}.`
    : `Since that was entered, ${name} has gone ${party === null ? "to town" : `with ${history.partyWithId(party)?.name}`}.`;
  throw new Refusal("overtaken", withDates(history, reason), { movedOn: true });
}

export function refuseIfFatal({ changes }: Outcome): void {
  const death = changes.find(({ kind }) => kind === "death");
  if (death) throw new Refusal("impossible", `${death.name} would die of it.`, { fatal: true });
}
