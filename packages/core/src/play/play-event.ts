import type { Ration } from "../model/fields.ts";
import { FIRST_PARTY, newParty, type Party } from "../party.ts";
import type { EventOf, EventType, GameEvent } from "../schemas/events.ts";
import { CHARACTER_EVENTS } from "./character-events.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import { addCharacter, merge, move, split } from "./company.ts";
import type { Flag, Verdict } from "./day-log.ts";
import { type DayState, partyClock } from "./day-state.ts";
import { amountOf } from "./meals.ts";
import { meaningless } from "./meaning.ts";
import { PARTY_EVENTS, rulesOf } from "./party-events.ts";

/** Who is where still holds on a day that was struck out. */
export const OUTLASTS_ITS_DAY: readonly EventType[] = [
  "campaign-started",
  "character-added",
  "party-formed",
  "joined",
  "left",
  "party-split",
  "parties-merged",
  "party-renamed",
];
const EVEN_FOR_THE_DEAD: readonly EventType[] = [
  "revived",
  "character-edited",
  "orders-set",
  "noted",
  "joined",
  "left",
];

const stranded = (reason: string): Flag => ({ kind: "stranded", reason });
const clash = (reason: string): Flag => ({ kind: "clash", reason });
// biome-ignore lint/suspicious/noConfusingVoidType: as the handlers return it
const impossible = (reason: string | void): Flag | undefined => (reason ? { kind: "impossible", reason } : undefined);

/** The character that an event is about. */
export function characterIn(event: GameEvent): string | undefined {
  return (event as { character?: string }).character;
}

/** The party that an event names. */
export function partyIn(event: GameEvent): string | undefined {
  return (event as { party?: string | null }).party ?? undefined;
}

/** Plays one event, or finds why it has no effect. Never throws. */
export function playEvent(dayState: DayState, event: GameEvent): Verdict {
  const [characterId, partyId] = [characterIn(event), partyIn(event)];
  const who = characterId === undefined ? undefined : dayState.characters.get(characterId);
  const where = partyId ?? who?.state.party ?? null;
  const party = where === null ? undefined : dayState.parties.get(where);
  const flag = misplaced(dayState, event, who, party) ?? perform(dayState, event, who, party);
  who?.examine();
  if (who && (event.type === "ate" || event.type === "drank")) {
    return { party: where, flag, amount: amountOf(event, who, party?.orders.weather ?? "normal") };
  }
  return { party: where, flag };
}

function misplaced(
  dayState: DayState,
  event: GameEvent,
  who: CharacterInPlay | undefined,
  party: Party | undefined,
): Flag | undefined {
  const { day, type } = event;
  if (type === "party-formed") return party && clash(`There is already a party "${party.id}".`);
  if (type === "character-added") {
    if (who) return clash(`There is already a character "${who.id}".`);
  } else if (characterIn(event) !== undefined) {
    if (!who) return stranded(`"${characterIn(event)}" is not in the campaign on day ${day}.`);
    const clock = dayState.clockOf(who);
    if (clock < day)
      return stranded(`${who.name} is ${whereabouts(dayState, who)} on day ${clock}, not yet on day ${day}.`);
  }
  if (partyIn(event) !== undefined) {
    const absent = absence(dayState, partyIn(event), party);
    if (absent) return absent;
  }
  if (!party || type === "noted" || type === "day-elapsed" || OUTLASTS_ITS_DAY.includes(type)) return undefined;
  const isVoid = day < partyClock(party, dayState.dayLog) && !dayState.dayLog.hasEnded(party.id, day);
  return isVoid ? impossible(`Day ${day} of ${party.name} is struck out, so nothing happens on it.`) : undefined;
}

function whereabouts(dayState: DayState, who: CharacterInPlay): string {
  const party = dayState.partyOf(who);
  return party ? `with ${party.name}` : "in town";
}

function absence(dayState: DayState, id: string | undefined, party: Party | undefined): Flag | undefined {
  if (!party) return stranded(`There is no party "${id}" on day ${dayState.day}.`);
  if (party.mergedInto !== null) return stranded(`${party.name} has merged into "${party.mergedInto}".`);
  const clock = partyClock(party, dayState.dayLog);
  return clock < dayState.day
    ? stranded(`${party.name} is on day ${clock}, not yet on day ${dayState.day}.`)
    : undefined;
}

function perform(
  dayState: DayState,
  event: GameEvent,
  who: CharacterInPlay | undefined,
  party: Party | undefined,
): Flag | undefined {
  if (who?.dead && !EVEN_FOR_THE_DEAD.includes(event.type))
    return impossible(`${who.name} is dead on day ${event.day}.`);

  switch (event.type) {
    case "campaign-started":
      return void dayState.parties.set(FIRST_PARTY, newParty(FIRST_PARTY, "The Party", event.day));
    case "party-formed":
      return void dayState.parties.set(event.party, newParty(event.party, event.name, event.day));
    case "character-added":
      return void addCharacter(dayState, event);
    case "joined":
      if (who?.state.party === event.party) return impossible(`${who.name} is already with ${party?.name}.`);
      return void (who && move(dayState, who, event.party));
    case "left":
      if (who?.state.party === null) return impossible(`${who.name} is already in town.`);
      return void (who && move(dayState, who, null));
    case "party-split":
      if (dayState.parties.has(event.into)) return clash(`There is already a party "${event.into}".`);
      return void (party && split(dayState, party, event));
    case "parties-merged": {
      const into = dayState.parties.get(event.into);
      if (into === party) return impossible("A party cannot merge into itself.");
      return absence(dayState, event.into, into) ?? void (party && into && merge(dayState, party, into));
    }
    case "orders-set":
      return void giveOrders(dayState, event, who, party);
    default:
  }

  // Each table is keyed by the event's type, which is more than the compiler can follow.
  const known = event as never;
  if (who) return impossible(meaningless(event, who.rules) ?? CHARACTER_EVENTS[event.type]?.(who, known, dayState));
  if (!party) return undefined;
  const rules = rulesOf(party, dayState);
  return impossible((rules && meaningless(event, rules)) ?? PARTY_EVENTS[event.type]?.(party, known, dayState));
}

function giveOrders(
  dayState: DayState,
  event: EventOf<"orders-set">,
  who: CharacterInPlay | undefined,
  party: Party | undefined,
): void {
  const given = (order: Ration | "party" | undefined, standing: Ration | undefined): Ration | undefined =>
    order === "party" ? undefined : (order ?? standing);
  if (who) {
    const { food, water } = who.state.orders;
    who.update({ orders: { food: given(event.food, food), water: given(event.water, water) } });
  } else if (party) {
    const { food, water, weather } = party.orders;
    const orders = {
      food: given(event.food, food) ?? food,
      water: given(event.water, water) ?? water,
      weather: event.weather ?? weather,
    };
    dayState.change(party, { orders });
  }
}
