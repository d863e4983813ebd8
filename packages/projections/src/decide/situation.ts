import {
  type Character,
  characterIn,
  type GameEvent,
  inTheField,
  inTown,
  type Party,
  partyIn,
  RULEBOOK,
  type Situation,
  type Values,
} from "@waybread/core";
import type { History } from "../history.ts";
import { calendarOf } from "../journal/campaign.ts";
import { enteredIn } from "../journal/definitions.ts";
import { latestRules, rulesOn } from "../journal/rules-in-force.ts";
import { dayCalled } from "../lookup.ts";
import { JustBefore, type Place } from "./just-before.ts";

type Subject = Character | Party | undefined;

/** What an action can look at while its command is turned into an event. */
export function situationOf(history: History, subject: Subject, place: Place): Situation<Subject> {
  const [{ journal }, { day }] = [history, place];
  const member = subject && ("members" in subject ? subject.members[0] : subject.id);
  const rules = member === undefined ? latestRules(journal) : rulesOn(journal, member, day);
  return {
    subject,
    day,
    rules,
    calendar: calendarOf(journal),
    lacks: (feature) => feature && RULEBOOK.lacks(rules, feature),
    entered: enteredIn(journal),
    dayCalled: (typed, earliest) => dayCalled(history, typed, "impossible", { near: day, earliest }),
    dailyNeed(provision) {
      if (!subject) return 0;
      const isParty = "members" in subject;
      const there = new JustBefore(history, place);
      const party = isParty ? subject : subject.party && there.party(subject.party);
      const diners = isParty ? there.members(subject).filter(({ condition }) => !condition.dead) : [subject];
      const need = (diner: Character): number =>
        RULEBOOK.dailyNeed(diner, provision, party ? inTheField(RULEBOOK, party) : inTown(diner));
      return diners.reduce((sum, diner) => sum + need(diner), 0);
    },
  };
}

/** What some fields of a command would be stored as, in the place of an event of that command. */
export function asStored(history: History, event: GameEvent, fields: Values): Values {
  const [character, party] = [characterIn(event), partyIn(event)];
  const track = character === undefined ? history.partyTrack(party ?? "") : history.characterTrack(character);
  const situation = situationOf(history, track.at(event.day), { day: event.day, before: event.id });
  const stored = RULEBOOK.actionFor(event)?.decide?.(fields, situation);
  return typeof stored === "object" ? (stored as Values) : fields;
}
