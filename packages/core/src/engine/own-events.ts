import type { AnyEvent } from "../model/event.ts";
import type { Ration } from "../model/fields.ts";
import { DAY_SECONDS, FIRST_PARTY, HOUR_SECONDS, type Party } from "../model/party.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { Flag } from "./day-log.ts";
import { type DayState, deserted, type Impossible } from "./day-state.ts";
import { endDay } from "./days-end.ts";
import type { EngineEvent, EngineEventOf } from "./events.ts";
import { absence, clash, impossible } from "./flags.ts";
import { addCharacter, forbidMoves, formParty, merge, move, split } from "./membership.ts";
import type { TimeStep } from "./steps.ts";
import { passTime } from "./time.ts";

/** The events that belong to no mechanic. Those that only the journal reads, such as notes, do nothing. */
export function performOwn(
  dayState: DayState,
  event: EngineEvent | (AnyEvent & { type: "campaign-started" }),
  who: CharacterInPlay | undefined,
  party: Party | undefined,
): Flag | undefined {
  switch (event.type) {
    case "campaign-started":
      return void formParty(dayState, FIRST_PARTY, "The Party");
    case "party-formed":
      return void formParty(dayState, event.party, event.name);
    case "character-added":
      return void addCharacter(dayState, event);
    case "joined":
      if (who?.state.party === event.party) return impossible(`${who.name} is already with ${party?.name}.`);
      return who && impossible(forbidMoves(dayState, who.party, party) ?? move(dayState, who, event.party));
    case "party-split":
      if (dayState.parties.has(event.into)) return clash(`There is already a party "${event.into}".`);
      return party && impossible(forbidMoves(dayState, party) ?? split(dayState, party, event));
    case "parties-merged": {
      const into = dayState.parties.get(event.into);
      if (into === party) return impossible("A party cannot merge into itself.");
      const absent = absence(dayState, event.into, into);
      if (absent || !party || !into) return absent;
      return impossible(forbidMoves(dayState, party, into) ?? merge(dayState, party, into, event.catchesUp));
    }
    case "orders-set":
      return void giveOrders(dayState, event, who, party);
    case "day-elapsed":
      return void (party && endDay(dayState, party, event));
    case "hours-elapsed":
      return party && impossible(passSpan(dayState, party, event.hours * HOUR_SECONDS, "hours"));
    case "turns-elapsed":
      return party && impossible(passTurns(dayState, party, event.turns));
    case "minutes-elapsed":
      return party && impossible(passSpan(dayState, party, event.minutes * 60, event.countedIn ?? "minutes"));
    case "round-elapsed":
      return party && impossible(passRound(dayState, party));
    default:
      return undefined;
  }
}

function passSpan(dayState: DayState, party: Party, span: number, timeStep: TimeStep): Impossible {
  const seconds = Math.round(span);
  if (party.secondsSinceDawn + seconds < DAY_SECONDS) return passTime(dayState, party, seconds, timeStep);
  return `Day ${dayState.day} of ${party.name} has no room for so many ${timeStep}.`;
}

function passTurns(dayState: DayState, party: Party, turns: number): Impossible {
  const rules = dayState.rulesOf(party);
  return rules ? passSpan(dayState, party, turns * rules.turnMinutes * 60, "turns") : deserted(party);
}

function passRound(dayState: DayState, party: Party): Impossible {
  const rules = dayState.rulesOf(party);
  return rules ? passTime(dayState, party, rules.roundSeconds, "rounds") : deserted(party);
}

function giveOrders(
  dayState: DayState,
  event: EngineEventOf<"orders-set">,
  who: CharacterInPlay | undefined,
  party: Party | undefined,
): void {
  const given = (order: Ration | "party" | undefined, standing: Ration | undefined): Ration | undefined =>
    order === "party" ? undefined : (order ?? standing);
  if (who) {
    const { food, water } = who.state.orders;
    who.update({ orders: { food: given(event.food, food), water: given(event.water, water) } });
  } else if (party) {
    const { food, water, weather, activity } = party.orders;
    const orders = {
      food: given(event.food, food) ?? food,
      water: given(event.water, water) ?? water,
      weather: event.weather ?? weather,
      activity: event.activity ?? activity,
    };
    dayState.change(party, { orders });
  }
}
