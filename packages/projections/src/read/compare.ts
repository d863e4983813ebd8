import { type Character, type Party, progressText } from "@waybread/core";
import { dequal } from "dequal/lite";
import { dayInWords, daysInWords } from "../day-words.ts";
import { type History, NOW } from "../history.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import type { Subject } from "../journal/subjects.ts";
import type { Track } from "../timeline/track.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Change, Comparison, Difference, PartyChange } from "../views/journal-view.ts";
import type { Work } from "../work.ts";
import { asCorrected, type Contrast, differences, inTime, textOf } from "./figures.ts";
import { packsChanged } from "./goods.ts";

const DAYS_SHOWN = 12;
const GRAVEST_FIRST: readonly Change["kind"][] = ["death", "revival", "removed", "added", "change"];

/** One side of a comparison: a character's track, as far as a day. */
export interface Side {
  readonly track: Track<Character>;
  readonly until: number;
}

/** The day from which they have been dead, looking no further back than `first`. */
function deadSince({ track, until }: Side, first = 1): number | undefined {
  if (!track.at(until)?.condition.dead) return undefined;
  let since = track.lastChange(until);
  while (since > first && track.at(since - 1)?.condition.dead) since = track.lastChange(since - 1);
  return Math.max(first, since);
}

/** A replay may keep a checkpoint that equals the one before it, where live play kept none. Looks no further back than `first`. */
function lastRealChange({ track, until }: Side, first: number): number {
  let day = track.lastChange(until);
  while (day > first && dequal(track.at(day), track.at(day - 1))) day = track.lastChange(day - 1);
  return Math.max(first, day);
}

function daysThatDiffer(
  differencesOf: (was: Character, is: Character) => Difference[],
  before: Track<Character>,
  after: Track<Character>,
  first: number,
  last: number,
): Change["days"] {
  const days: Change["days"] = [];
  let told = "";
  const next = (day: number): number => Math.min(before.nextChange(day), after.nextChange(day));
  for (let day = first; day <= last + 1 && days.length <= DAYS_SHOWN; day = next(day)) {
    const [was, is] = [before.at(day), after.at(day)];
    const found = was && is && day <= last ? differencesOf(was, is) : [];
    const text = textOf(found);
    if (text === told) continue;
    const previous = days.at(-1);
    if (previous && told) previous.toDay = day - 1;
    if (found.length > 0) days.push({ day, toDay: day, differences: found });
    told = text;
  }
  return days;
}

function deathText({ history }: Viewpoint, before: Side, after: Side, first: number, contrast: Contrast): string {
  const [died, dies = first] = [deadSince(before), deadSince(after)];
  if (dies < first) return `is still dead, since ${dayInWords(history, dies)}`;
  const instead =
    contrast === asCorrected && died !== undefined && died !== dies ? `, not ${dayInWords(history, died)}` : "";
  return `dies on ${dayInWords(history, dies)}${instead}`;
}

/** How a character's history differs between two sides, if in any way that shows. */
export function changeOf(
  view: Viewpoint,
  before: Side,
  after: Side,
  first: number,
  last: number,
  contrast: Contrast = inTime,
): Change | undefined {
  const [was, is] = [before.track.at(before.until), after.track.at(after.until)];
  const either = is ?? was;
  if (!either) return undefined;
  const { name } = either.profile;
  const now = was && is ? differences(view, was, is, contrast) : [];
  const differencesOf = (one: Character, other: Character): Difference[] =>
    one === was && other === is ? now : differences(view, one, other, contrast);
  const spans = daysThatDiffer(differencesOf, before.track, after.track, first, last);
  // What happens in time does so on one day, and a correction shows on all until the next change.
  const days = spans.slice(0, DAYS_SHOWN).map((span) => (contrast === inTime ? { ...span, toDay: span.day } : span));
  // A later day may differ only by a secret.
  const lastChange = Math.max(lastRealChange(before, first), lastRealChange(after, first));
  const lastDay = view.isGm ? Math.min(last, lastChange) : (days.at(-1)?.day ?? first);
  const change = { character: either.id, name, firstDay: days[0]?.day ?? first, lastDay, now, days };
  if (!was) return { ...change, kind: "added", sentence: `${name} enters the campaign` };
  if (!is) return { ...change, kind: "removed", sentence: `${name} is no longer in the campaign` };

  const [died, dies] = [deadSince(before, first), deadSince(after, first)];
  if (dies !== undefined && dies !== died)
    return { ...change, kind: "death", sentence: `${name} ${deathText(view, before, after, first, contrast)}` };
  if (died !== undefined && dies === undefined)
    return { ...change, kind: "revival", sentence: `${name} is alive again` };
  if (now.length > 0) return { ...change, kind: "change", sentence: `${name}: ${textOf(now)}` };
  const [earliest, latest] = [spans[0], spans.at(-1)];
  if (!earliest || !latest) return undefined;
  const span = `${daysInWords(view.history, earliest.day, latest.toDay)}${spans.length > DAYS_SHOWN ? " and later" : ""}`;
  const what = `${latest === earliest ? "" : "at first "}${textOf(earliest.differences)}`;
  return { ...change, kind: "change", sentence: `${name}, on ${span}: ${what}; the same by now` };
}

export interface PartyThen {
  readonly party: Party | undefined;
  readonly day: number;
}

/** `changes` have the names of those who are in only one of the two histories. `known` says who last ran the party. */
export function partyChangeOf(
  view: Viewpoint,
  before: PartyThen,
  after: PartyThen,
  changes: readonly Change[] = [],
  known: History = view.history,
  contrast: Contrast = inTime,
): PartyChange | undefined {
  const { history, caller } = view;
  const [was, is] = [before.party, after.party];
  const either = is ?? was;
  if (!either) return undefined;
  const named = (ids: readonly string[], others: readonly string[]): string =>
    ids
      .filter((id) => !others.includes(id))
      .map((id) => changes.find(({ character }) => character === id)?.name ?? history.characterName(id))
      .join(", ");
  const progress = (party: Party): string => progressText(party, latestRules(history.journal));
  const parts =
    was && is
      ? [
          before.day !== after.day &&
            contrast(dayInWords(history, before.day), dayInWords(history, after.day)).replace(/ day (\d+)$/, " $1"),
          view.isGm &&
            contrast === asCorrected &&
            progress(was) !== progress(is) &&
            contrast(progress(was), progress(is)),
          ...packsChanged(history.journal, was, is, contrast),
          named(is.members, was.members) && `gains ${named(is.members, was.members)}`,
          named(was.members, is.members) && `loses ${named(was.members, is.members)}`,
        ]
      : [is ? `sets out on ${dayInWords(history, is.startDay)}` : "never sets out"];
  const { journal } = known;
  const lastEnded = journal.eventsInOrder(journal.subjects.clockDays(journal.subjects.party(either.id)).last);
  const end = lastEnded.find((event) => event.type === "day-elapsed" && event.party === either.id);
  const gm = end && journal.entryOf(end)?.author;
  const what = parts.filter(Boolean).join(", ");
  const sentence = what && `${either.name}: ${what}`;
  return { party: either.id, name: either.name, sentence, otherGms: gm && gm.id !== caller.id ? [gm.name] : [] };
}

/** Gravest first; parties in which nothing shows are left out. */
export function comparison(view: Viewpoint, changes: Change[], parties: PartyChange[]): Comparison {
  const touched = new Set(changes.map(({ character }) => view.history.characterTrack(character).present?.party));
  return {
    changes: changes.sort((one, other) => GRAVEST_FIRST.indexOf(one.kind) - GRAVEST_FIRST.indexOf(other.kind)),
    parties: parties
      .filter(({ party, sentence, otherGms }) => sentence || (otherGms.length > 0 && touched.has(party)))
      .map((party) => ({ ...party, sentence: party.sentence || `${party.name}: a member's sheet changes` }))
      .sort((one, other) => other.otherGms.length - one.otherGms.length),
  };
}

function partyIn(history: History, id: string): PartyThen {
  const party = history.partyWithId(id);
  return { party, day: party ? history.partyClock(party) : 1 };
}

/** How two histories of one ledger differ. It looks only at what they do not share. `known` is the one that is stored. */
export function* compare(view: Viewpoint, before: History, after: History, known: History): Work<Comparison> {
  const { subjects, entries } = after.journal;
  const added = entries.slice(before.journal.entries.length);
  const contrast = added.some((entry) => entry.correction && view.showsEntry(entry)) ? asCorrected : inTime;
  const tracks = after.timeline.tracksThatDiffer(before.timeline);
  const changes: Change[] = [];
  const partyIds = new Set<string>();
  for (const number of new Set([...tracks, ...subjects.clocksThatDiffer(before.journal.subjects)])) {
    const { kind, id } = subjects.everyone[number] as Subject;
    if (kind === "party") {
      partyIds.add(id);
      continue;
    }
    const [was, is] = [before.characterTrack(id), after.characterTrack(id)];
    const days = was.daysApart(is);
    const change = days && changeOf(view, { track: was, until: NOW }, { track: is, until: NOW }, ...days, contrast);
    if (change) changes.push(change);
    if (change && is.present?.party) partyIds.add(is.present.party);
    yield;
  }
  const parties = [...partyIds].flatMap(
    (id) => partyChangeOf(view, partyIn(before, id), partyIn(after, id), changes, known, contrast) ?? [],
  );
  return comparison(view, changes, parties);
}
