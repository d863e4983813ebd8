import { type Action, type ActionCommand, type Character, type CommandOf, type Party, RULEBOOK } from "@waybread/core";
import { enteredIn } from "../journal/definitions.ts";
import { partiesAfield } from "../lookup.ts";
import { parsed, Refusal, refuse } from "../refusal.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Draft } from "./draft.ts";
import { JustBefore, type Place } from "./just-before.ts";
import type { NewEvent, Steps } from "./new-event.ts";
import { situationOf } from "./situation.ts";
import { startDaysNow } from "./start-days.ts";
import { foundOn, placeFor } from "./town.ts";

/** With the fields that say where and to whom, which any action may have. */
type Asked = ActionCommand & Pick<CommandOf<"eat">, "party" | "character" | "characters" | "day" | "before">;

const BY_COMMAND = new Map(RULEBOOK.actions.map((action) => [action.commandType, action]));

/** A command without what says where, to whom and how it is entered. */
function ownFields(command: object): object {
  const { type, character, characters, party, day, before, note, dice, partyDice, cascade, ...fields } =
    command as Record<string, unknown>;
  return fields;
}

/** The event that an action stores for one subject, less its place. */
function eventFor(
  { history }: Draft,
  action: Action,
  command: ActionCommand,
  subject: Character | Party | undefined,
  place: Place,
): object {
  const fields = action.decide?.(ownFields(command), situationOf(history, subject, place)) ?? ownFields(command);
  if (typeof fields === "string") refuse(fields);
  // What was worked out, such as the pounds in so many weeks, has its limits too.
  for (const [name, value] of action.decide ? Object.entries(fields) : []) parsed(action.event.shape[name], value);
  const fault = action.check?.(fields);
  if (fault) throw new Refusal("malformed", fault);
  return { type: action.eventType, ...fields };
}

/** The amounts that were typed as words, and are stored as numbers. */
function typedIn(command: object, event: object): { typed?: Record<string, string> } {
  const typed = Object.entries(command).filter(
    ([field, value]) => typeof value === "string" && typeof Reflect.get(event, field) === "number",
  );
  return typed.length > 0 ? { typed: Object.fromEntries(typed) } : {};
}

/** In town no rounds pass, so an emergency would be settled unseen when they next set out. */
function refuseIfUnsettled(character: Character): void {
  const emergency = character.party !== null && RULEBOOK.emergency(character);
  if (emergency) refuse(`${character.profile.name} ${emergency}. Settle that before they go to town.`);
}

/** A command's place, with its party and that party's members as they stand there. */
function partyFor(draft: Draft, command: Asked): [Place, Party, Character[]] {
  const place = draft.placeWithParty(command);
  const there = new JustBefore(draft.history, place);
  const party = there.party(place.party) ?? draft.party(place.party);
  return [place, party, there.members(party)];
}

function livingMembers(draft: Draft, command: Asked): string[] {
  const [{ day }, party, members] = partyFor(draft, command);
  const living = members.filter(({ condition }) => !condition.dead).map(({ id }) => id);
  return living.length > 0
    ? living
    : refuse(`Nobody living is with ${draft.history.partyName(party.id)} on day ${day}.`);
}

/** Those whom a command names, less any that it passes over. If that is all of them, it is refused as it is played. */
function charactersFor(draft: Draft, action: Action, command: Asked): Character[] {
  const { party, character, characters } = command;
  if (party !== undefined && (character ?? characters) !== undefined)
    throw new Refusal("malformed", "Give a party or characters, not both.");
  const named = draft.characters(party === undefined ? command : { characters: livingMembers(draft, command) });
  const then = (each: Character): Character => foundOn(draft, each, placeFor(draft, command, each));
  const [kept, earlier]: [Character[], Character[]] = [[], []];
  for (const each of named) {
    if (action.skips?.(then(each), command, earlier)) continue;
    kept.push(each);
    earlier.push(then(each));
  }
  return kept.length > 0 ? kept : named;
}

/** A mechanic's command: one event for each character or party that it names. */
export function* decideAction(draft: Draft, command: Asked): Steps {
  const { history } = draft;
  const action = BY_COMMAND.get(command.type) as Action;
  if (action.subject === "campaign") {
    // A definition is on the day of the party furthest behind, so that it comes before every use.
    const clocks = action.timing ? partiesAfield(history).map((each) => history.partyClock(each)) : [];
    const day = Math.min(history.latestDay(), ...clocks);
    const event = eventFor(draft, action, command, undefined, { day, before: undefined }) as NewEvent;
    const together = action.timing?.isTogether?.(event, enteredIn(history.journal)) || undefined;
    yield [{ ...event, together, ...(action.timing && startDaysNow(history, event)), day } as NewEvent];
    return;
  }
  if (action.subject === "party") {
    if (command.character ?? command.characters)
      throw new Refusal("malformed", "That order is for a whole party. Name no character.");
    const [place, party, members] = partyFor(draft, command);
    if (action.goesToTown) members.forEach(refuseIfUnsettled);
    yield [{ ...eventFor(draft, action, command, party, place), ...place } as NewEvent];
    return;
  }
  const players = Viewpoint.ofPlayers(history);
  yield charactersFor(draft, action, command).map((character) => {
    const place = placeFor(draft, command, character);
    const then = foundOn(draft, character, place);
    if (action.goesToTown) refuseIfUnsettled(then);
    const event = eventFor(draft, action, command, then, place);
    const secret = action.answersSecret?.(then, event, (id) => players.hidesId(id), RULEBOOK) || undefined;
    const first = draft.ids.coming(place.day);
    const wholeParty = command.party && { party: draft.party(command.party).id, first, ...typedIn(command, event) };
    return { secret, ...event, ...place, character: character.id, wholeParty } as NewEvent;
  });
}
