import { type Character, inTheField, inTown, type Party, RULEBOOK, type Situation } from "@waybread/core";
import type { History } from "../history.ts";
import { enteredIn } from "../journal/definitions.ts";
import { latestRules, rulesOn } from "../journal/rules-in-force.ts";
import { dayCalled } from "../lookup.ts";

type Subject = Character | Party | undefined;

/** What an action can look at while its command is turned into an event. */
export function situationOf(history: History, subject: Subject, day: number): Situation<Subject> {
  const { journal } = history;
  const member = subject && ("members" in subject ? subject.members[0] : subject.id);
  return {
    subject,
    day,
    rules: member === undefined ? latestRules(journal) : rulesOn(journal, member, day),
    entered: enteredIn(journal),
    dayCalled: (typed) => dayCalled(history, typed, "impossible"),
    partyDays: () => history.parties().map((party) => ({ id: party.id, day: history.partyClock(party) })),
    dailyNeed(provision) {
      if (!subject) return 0;
      const isParty = "members" in subject;
      const party = isParty ? subject : history.partyTrack(subject.party ?? "").at(day);
      const diners = isParty ? history.members(subject, day).filter(({ condition }) => !condition.dead) : [subject];
      const need = (diner: Character): number =>
        RULEBOOK.dailyNeed(diner, provision, party ? inTheField(RULEBOOK, party) : inTown(diner));
      return diners.reduce((sum, diner) => sum + need(diner), 0);
    },
  };
}
