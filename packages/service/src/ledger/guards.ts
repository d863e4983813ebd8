import type { Command } from "@waybread/core";
import {
  type Caller,
  type CommandContext,
  type Handled,
  type History,
  handle,
  type PlannedBatch,
  Refusal,
  Viewpoint,
  type Work,
  withDates,
} from "@waybread/projections";
import type { TypedCommand } from "../meaning/spelled-out.ts";
import { seenText, subjectsOf } from "../meaning/whereabouts.ts";

export type Request = Command | PlannedBatch;

export interface Guards {
  /** Where its author saw those whom it is for: refuse if any has moved on. */
  readonly seen?: string | undefined;
  /** Refuse if anyone would die of it. */
  readonly unlessFatal?: boolean | undefined;
}

/** Refuses a command for anyone who is no longer on the day, and with the party, where its author saw them. */
function refuseIfMovedOn(history: History, caller: Caller, command: TypedCommand, seen: string): void {
  const view = Viewpoint.of(history, caller);
  const places = seen.split(",");
  const named = subjectsOf(command);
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

export function* handleGuarded(
  history: History,
  command: Request,
  context: CommandContext,
  { seen, unlessFatal }: Guards,
): Work<Handled> {
  if (seen) refuseIfMovedOn(history, context.caller, command as TypedCommand, seen);
  const handled = yield* handle(history, command, context);
  const death = unlessFatal && handled.outcome.changes.find(({ kind }) => kind === "death");
  if (death) throw new Refusal("impossible", `${death.name} would die of it.`, { fatal: true });
  return handled;
}
