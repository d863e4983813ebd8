import {
  type ActionCommand,
  type Character,
  type CommandOf,
  LIMITS,
  ORDINARY_PROFILE,
  RULEBOOK,
  revised,
  secondsBehind,
} from "@waybread/core";
import { additions } from "../journal/campaign.ts";
import { dayCalled, idFor, partiesAfield } from "../lookup.ts";
import { Refusal, refuse } from "../refusal.ts";
import { decideAction } from "./actions.ts";
import { Clock } from "./clock.ts";
import type { Draft } from "./draft.ts";
import { JustBefore } from "./just-before.ts";
import type { Steps } from "./new-event.ts";
import { placeFor } from "./town.ts";

function whereIs({ history }: Draft, character: Character): string {
  const party = character.party === null ? undefined : history.partyWithId(character.party);
  return `${character.profile.name} is ${party ? `with ${party.name}` : "in town"} on day ${history.clockOf(character)}`;
}

export function* addCharacter(draft: Draft, command: CommandOf<"add-character">): Steps {
  const { history } = draft;
  const known = additions(history.journal);
  if (known.size >= LIMITS.characters) refuse(`A campaign can have at most ${LIMITS.characters} characters.`);
  const id = command.id ?? idFor(command.name, (each) => known.has(each));
  if (known.has(id)) refuse(`There is already a character "${id}".`);

  // In town they start on the day of the party furthest behind, so that they can join any.
  const parties = command.party === null ? partiesAfield(history) : [draft.party(command.party)];
  const today = Math.min(...parties.map((party) => history.partyClock(party)));
  const party = command.party === null ? null : (parties[0]?.id ?? null);
  const place = draft.place(command, today);
  if (place.day > history.latestDay()) refuse(`No party has reached day ${place.day} yet.`);
  yield [{ type: "character-added", ...place, character: id, party, ...revised(ORDINARY_PROFILE, command) }];
}

function newPartyId({ history }: Draft, { id, name }: { id?: string | undefined; name: string }): string {
  if (history.parties().length >= LIMITS.parties) refuse(`A campaign can have at most ${LIMITS.parties} parties.`);
  if (id !== undefined && history.partyWithId(id)) refuse(`There is already a party "${id}".`);
  return id ?? idFor(name, (each) => history.partyWithId(each) !== undefined);
}

export function* formParty(draft: Draft, command: CommandOf<"form-party">): Steps {
  const { history } = draft;
  const party = newPartyId(draft, command);
  const backdated = command.day !== undefined || command.before !== undefined;
  if (backdated && command.startDay !== undefined)
    throw new Refusal("malformed", "Give startDay or a day to backdate to, not both.");
  const members = draft.characters({ characters: command.characters ?? [] });
  // After a rewind, someone in town can be ahead of every party.
  const usual = Math.max(history.latestDay(), ...members.map((member) => history.clockOf(member)));
  const start = command.startDay === undefined ? usual : dayCalled(history, command.startDay, "impossible");
  const place = draft.place(command, start);

  for (const member of members) {
    const then = (backdated && new JustBefore(history, place).character(member.id)) || member;
    if (then.party !== null) refuse(`${whereIs(draft, then)}. A new party sets out from town: leave first, or split.`);
    if (!backdated && history.clockOf(member) > start)
      refuse(`${whereIs(draft, member)}, and cannot go back to day ${start}.`);
  }
  const arrivals = members.map(({ id }) => ({ type: "joined" as const, ...place, character: id, party }));
  yield [{ type: "party-formed", ...place, party, name: command.name }, ...arrivals];
}

export function* join(draft: Draft, command: CommandOf<"join">): Steps {
  const { history } = draft;
  const party = draft.party(command.party);
  const today = history.partyClock(party);
  const place = draft.place(command, today);
  const backdated = command.day !== undefined || command.before !== undefined;
  const joining = draft.characters(command);
  // The party's today can be their own past.
  draft.isCorrection ||= joining.some((character) => history.clockOf(character) > place.day);
  for (const character of backdated ? [] : joining) {
    const gap = `${whereIs(draft, character)}, and ${party.name} is on day ${today}.`;
    const day = history.clockOf(character);
    if (day > today) refuse(`${gap} Nobody can join a party in their own past.`);
    if (day < today && character.party !== null) refuse(`${gap} Go back to town first, or merge the parties.`);
  }
  yield joining.map(({ id }) => ({ type: "joined" as const, ...place, character: id, party: party.id }));
}

export function* split(draft: Draft, command: CommandOf<"split">): Steps {
  const [{ history }, { name }, place] = [draft, command, draft.placeWithParty(command)];
  const going = draft.characters({ characters: command.characters });
  const members = new JustBefore(history, place).party(place.party)?.members ?? [];
  const stranger = going.find(({ id }) => !members.includes(id));
  if (stranger) {
    const party = history.partyName(place.party);
    refuse(`${stranger.profile.name} is not with ${party} on day ${place.day}. ${whereIs(draft, stranger)}.`);
  }
  const characters = going.map(({ id }) => id);
  yield [{ type: "party-split", ...place, into: newPartyId(draft, command), name, characters }];
}

export function* merge(draft: Draft, command: CommandOf<"merge">): Steps {
  const [own, into] = [new Clock(draft, command.party), new Clock(draft, command.into)];
  const place = draft.place(command, Math.max(own.day, into.day));
  if (place.day <= Math.max(own.day, into.day)) for (const clock of [own, into]) yield* clock.catchUp(place.day);
  const [behind, ahead] = own.seconds < into.seconds ? [own, into] : [into, own];
  const isNow = own.day === place.day && into.day === place.day && !place.before;
  if (isNow && secondsBehind(behind.party, ahead.party, ahead.secondsIn("turns")) > 0) behind.refuseInEmergency();
  yield [{ type: "parties-merged", ...place, party: own.id, into: into.id, catchesUp: true }];
}

export function* setOrders(draft: Draft, command: CommandOf<"set-orders">): Steps {
  const { food, water, weather, activity } = command;
  const others = Object.entries(RULEBOOK.orders).flatMap(([name, order]) => {
    const { party, character, characters, day, before, [name as "note"]: value } = command;
    return value === undefined ? [] : { ...order.command(value as never), party, character, characters, day, before };
  });
  for (const other of others) yield* decideAction(draft, other as ActionCommand);
  if (!food && !water && !weather && !activity) {
    if (others.length > 0) return;
    throw new Refusal("malformed", "Give food, water, weather or activity.");
  }
  if (command.character === undefined && command.characters === undefined) {
    if (food === "party" || water === "party")
      throw new Refusal("malformed", "Only a character's orders can be set to party.");
    yield [{ type: "orders-set", ...draft.placeWithParty(command), food, water, weather, activity }];
    return;
  }
  if (weather || activity || command.party)
    throw new Refusal("malformed", "Give a party or a character, and weather or activity only for a party.");
  yield draft.characters(command).map((character) => {
    const place = placeFor(draft, command, character);
    return { type: "orders-set" as const, ...place, character: character.id, food, water };
  });
}
