import type { Character } from "../model/character.ts";
import type { Circumstances, Orders, Party } from "../model/party.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import type { DayState, RulesOfPlay } from "./day-state.ts";

const IN_TOWN: Circumstances = { weather: "normal", activity: "rest", shelter: "town" };
const IN_TOWN_IN_REVISION_1: Circumstances = { weather: "normal", activity: "travel", shelter: "none" };

export function inTown({ rules }: Character): Circumstances {
  return rules.revision < 2 ? IN_TOWN_IN_REVISION_1 : IN_TOWN;
}

export function inTheField(rulebook: RulesOfPlay, party: Party, orders: Orders = party.orders): Circumstances {
  const isHaven = rulebook.partySteps.isHaven.some((step) => step(party));
  return { weather: orders.weather, activity: orders.activity, shelter: isHaven ? "haven" : "none" };
}

/** As `inTheField`, with what has been rolled for today alone. */
export function todayInTheField(rulebook: RulesOfPlay, party: Party, orders?: Orders): Circumstances {
  const day = inTheField(rulebook, party, orders);
  return rulebook.partySteps.isHot.some((step) => step(party)) ? { ...day, weather: "hot" } : day;
}

/** Their day, as the standing orders have it. */
export function circumstancesOf(dayState: DayState, who: CharacterInPlay): Circumstances {
  const { party } = who;
  return party ? todayInTheField(dayState.rulebook, party) : inTown(who.state);
}

export function areAlike(one: Circumstances, other: Circumstances): boolean {
  return one.weather === other.weather && one.activity === other.activity && one.shelter === other.shelter;
}
