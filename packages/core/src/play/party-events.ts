import { DAY_SECONDS, HOUR_SECONDS, type Party, PROVISIONS } from "../party.ts";
import { measure, thousandths } from "../rules/needs.ts";
import { systemsInForce } from "../rules/systems.ts";
import type { EventOf, EventType } from "../schemas/events.ts";
import type { Rules } from "../schemas/settings.ts";
import type { DayState } from "./day-state.ts";
import { endDay, settleDamage } from "./days-end.ts";
import { UNITS } from "./meals.ts";
import { passTime, regainBreath } from "./time.ts";

/** Does what an event says or, having changed nothing, returns why it cannot be. */
// biome-ignore lint/suspicious/noConfusingVoidType: most events are always possible, and return nothing
type Handler<Type extends EventType> = (party: Party, event: EventOf<Type>, dayState: DayState) => string | void;

/** Members all but always play by the same rules; where a party needs one set, it is the first member's. */
export function rulesOf(party: Party, dayState: DayState): Rules | undefined {
  return dayState.characters.get(party.members[0] ?? "")?.rules;
}

const deserted = ({ name }: Party): string => `Nobody is with ${name}.`;

/** What each event does to the party that it names. */
export const PARTY_EVENTS: { readonly [Type in EventType]?: Handler<Type> } = {
  "day-elapsed": (party, event, dayState) => endDay(dayState, party, event),

  "hours-elapsed"(party, { hours }, dayState) {
    const seconds = Math.round(hours * HOUR_SECONDS);
    if (party.secondsSinceDawn + seconds < DAY_SECONDS) return passTime(dayState, party, seconds);
    return `Day ${dayState.day} of ${party.name} has no room for so many hours.`;
  },

  "round-elapsed"(party, _, dayState) {
    const rules = rulesOf(party, dayState);
    return rules ? passTime(dayState, party, rules.roundSeconds) : deserted(party);
  },

  "party-renamed"(party, { name }, dayState) {
    dayState.change(party, { name });
  },

  "supplies-set"(party, { pounds, pints }, dayState) {
    const set = (amount: number | null | undefined, carried: number | null): number | null =>
      amount === undefined ? carried : amount && thousandths(amount);
    dayState.change(party, { food: set(pounds, party.food), water: set(pints, party.water) });
  },

  stocked(party, { pounds, pints }, dayState) {
    const stocked = { food: party.food, water: party.water };
    for (const provision of PROVISIONS) {
      const added = provision === "food" ? pounds : pints;
      const carried = party[provision];
      if (added === undefined) continue;
      if (carried === null) return `The ${provision} of ${party.name} is not tracked yet. Set its supplies first.`;
      if (carried + thousandths(added) < 0) {
        return `${party.name} has only ${measure(carried)} ${UNITS[provision]} on day ${dayState.day}.`;
      }
      stocked[provision] = carried + thousandths(added);
    }
    dayState.change(party, stocked);
  },

  sealed(party, { cubicFeet }, dayState) {
    if (party.airSeconds !== null) return `${party.name} is already sealed in.`;
    const rules = rulesOf(party, dayState);
    if (!rules) return deserted(party);
    dayState.change(party, { airSeconds: (cubicFeet * DAY_SECONDS) / rules.airCubicFeet });
  },

  unsealed(party, _, dayState) {
    if (party.airSeconds === null) return `${party.name} is not sealed in.`;
    dayState.change(party, { airSeconds: null });
    if (party.airSeconds > 0) return;
    for (const who of dayState.living(party)) {
      if (who.state.breath) regainBreath(who);
    }
  },

  "encounter-started"(party, _, dayState) {
    if (party.inEncounter) return `${party.name} is already in an encounter.`;
    if (party.members.length === 0) return deserted(party);
    dayState.change(party, { inEncounter: true });
  },

  "encounter-ended"(party, _, dayState) {
    if (!party.inEncounter) return `${party.name} is not in an encounter. Start one first.`;
    dayState.change(party, { inEncounter: false });
    for (const who of dayState.living(party)) {
      settleDamage(who);
      for (const system of systemsInForce(who.rules)) system.endEncounter?.(who);
      who.examine();
    }
  },
};
