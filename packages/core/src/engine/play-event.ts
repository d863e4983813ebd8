import { type AnyEvent, characterIn, partyIn, wholePartyIn } from "../model/event.ts";
import { isMeal } from "../model/meal.ts";
import type { Party } from "../model/party.ts";
import type { Rules } from "../model/rules.ts";
import type { CharacterInPlay } from "./character-in-play.ts";
import { circumstancesOf } from "./circumstances.ts";
import { keepUp } from "./dawn.ts";
import type { Flag, Verdict } from "./day-log.ts";
import type { DayState, Handler, Impossible, RulesOfPlay } from "./day-state.ts";
import type { EngineEvent } from "./events.ts";
import { absence, clash, impossible, stranded } from "./flags.ts";
import { amountOf } from "./meals.ts";
import { performOwn } from "./own-events.ts";
import { takeUpAround } from "./taking-up.ts";

const WHO_IS_WHERE = ["campaign-started", "character-added", "party-formed", "joined", "party-split", "parties-merged"];
const EVEN_IF_DEAD = ["orders-set", "noted", "joined"];

/** Whether an event still holds on a day that was struck out, as who is where does. */
export function outlastsItsDay(rulebook: RulesOfPlay, event: AnyEvent): boolean {
  return WHO_IS_WHERE.includes(event.type) || rulebook.actionFor(event)?.outlastsItsDay === true;
}

/** Plays one event, or finds why it has no effect. Never throws. */
export function playEvent(dayState: DayState, event: AnyEvent): Verdict {
  const verdict = judge(dayState, event);
  const { reports } = dayState.moment;
  return reports.length > 0 ? { ...verdict, reports } : verdict;
}

function judge(dayState: DayState, event: AnyEvent): Verdict {
  const characterId = characterIn(event);
  const who = characterId === undefined ? undefined : dayState.characters.get(characterId);
  const where = partyIn(event) ?? wholePartyIn(event)?.party ?? who?.state.party ?? null;
  let party = where === null ? undefined : dayState.parties.get(where);
  let flag = leftOut(dayState, event, who, party) ?? misplaced(dayState, event, who, party);
  if (!flag) {
    takeUpAround(dayState, party, event, who);
    party &&= dayState.current(party);
    flag = perform(dayState, event, who, party);
  }
  // Only the join has brought their clock to this day, so it cannot stay without effect.
  if (
    flag?.kind === "impossible" &&
    event.type === "joined" &&
    who?.state.party === null &&
    who.state.inTownSince < event.day
  )
    return { party: where, flag: stranded(flag.reason) };
  who?.examine();
  if (!flag && dayState.dayLog.hasDefinitions("party"))
    keepUp(dayState, "into" in event ? dayState.parties.get(String(event.into)) : party);
  if (who && isMeal(event)) {
    return { party: where, flag, amount: amountOf(event, who, circumstancesOf(dayState, who)) };
  }
  const isCutByDawn = event.type === "day-elapsed" && "countedIn" in event;
  if (party && !flag && (isCutByDawn || dayState.rulebook.actionFor(event)?.recordsParty)) {
    return { party: where, recorded: { before: party, after: dayState.current(party) } };
  }
  return { party: where, flag };
}

/** Why an event for a whole party is not for its character, if it is not. */
function leftOut(
  dayState: DayState,
  event: AnyEvent,
  who: CharacterInPlay | undefined,
  party: Party | undefined,
): Flag | undefined {
  const whole = wholePartyIn(event);
  if (!whole) return undefined;
  const absent = absence(dayState, whole.party, party);
  if (!party || absent) return whole.added ? impossible(absent?.reason) : absent;
  if (!dayState.isStruckOut(party)) dayState.dayLog.meetsWholeParty?.(event, () => dayState.livingStates(party));
  if (who?.state.party === party.id || !(who || whole.added)) return undefined;
  return impossible(`${who?.name ?? characterIn(event)} is not with ${party.name} at that point of day ${event.day}.`);
}

function misplaced(
  dayState: DayState,
  event: AnyEvent,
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
    if (clock < day) return stranded(`${who.name} is ${whereabouts(who)} on day ${clock}, not yet on day ${day}.`);
  }
  if (partyIn(event) !== undefined) {
    const absent = absence(dayState, partyIn(event), party);
    if (absent) return absent;
  }
  if (!party || type === "noted" || type === "day-elapsed" || outlastsItsDay(dayState.rulebook, event))
    return undefined;
  return dayState.isStruckOut(party)
    ? impossible(`Day ${day} of ${party.name} is struck out, so nothing happens on it.`)
    : undefined;
}

function whereabouts({ party }: CharacterInPlay): string {
  return party ? `with ${party.name}` : "in town";
}

function perform(
  dayState: DayState,
  event: AnyEvent,
  who: CharacterInPlay | undefined,
  party: Party | undefined,
): Flag | undefined {
  const handler = dayState.rulebook.actionFor(event);
  // "The whole party" is its living members, whatever could be done for the dead by name.
  if (who?.dead && (wholePartyIn(event) || !(handler?.evenIfDead || EVEN_IF_DEAD.includes(event.type))))
    return impossible(`${who.name} is dead on day ${event.day}. Revive them first, or undo the death.`);
  if (who) {
    const forbidden = who.steps.forbid.reduce<Impossible>((why, step) => why ?? step(who, event), undefined);
    if (forbidden) return impossible(forbidden);
  }
  if (!handler) return performOwn(dayState, event as EngineEvent, who, party);
  const subject = who ?? party;
  const rules = who?.rules ?? (party && dayState.rulesOf(party));
  const meaningless = rules && lackOfMeaning(dayState.rulebook, handler, event, rules);
  return subject && impossible(meaningless ?? handler.play?.(subject, event, dayState));
}

/** Why the rules give an event no meaning, if they give it none. */
function lackOfMeaning(rulebook: RulesOfPlay, handler: Handler, event: AnyEvent, rules: Rules): string | undefined {
  for (const field in handler.fieldsNeed) {
    const lack = field in event && rulebook.lacks(rules, handler.fieldsNeed[field] ?? "");
    if (lack) return lack;
  }
  return handler.feature && rulebook.lacks(rules, handler.feature);
}
