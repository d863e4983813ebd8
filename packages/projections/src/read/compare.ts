import { type Character, measure, type Party } from "@waybread/core";
import type { Alternative } from "../history.ts";
import type { Subject } from "../journal/subjects.ts";
import { Track } from "../timeline/track.ts";
import type { Change, Comparison, PartyChange } from "../views/journal-view.ts";
import { differences, textOf } from "./figures.ts";
import type { Viewpoint } from "./viewpoint.ts";

const DAYS_SHOWN = 12;
const GRAVEST_FIRST: readonly Change["kind"][] = ["death", "revival", "removed", "added", "change"];

/** The day from which they have been dead, looking no further back than `first`. */
function deadSince(track: Track<Character>, first: number): number | undefined {
  if (!track.present?.condition.dead) return undefined;
  return Math.max(first, track.days[track.states.findLastIndex((state) => !state?.condition.dead) + 1] ?? first);
}

function daysThatDiffer(
  view: Viewpoint,
  before: Track<Character>,
  after: Track<Character>,
  first: number,
  last: number,
): Change["days"] {
  const days: Change["days"] = [];
  let told = "";
  for (
    let day = first;
    day <= last && days.length < DAYS_SHOWN;
    day = Math.min(before.nextChange(day), after.nextChange(day))
  ) {
    const [was, is] = [before.at(day), after.at(day)];
    const found = was && is ? differences(view, was, is) : [];
    if (found.length > 0 && textOf(found) !== told) days.push({ day, differences: found });
    told = textOf(found);
  }
  return days;
}

/** How a character's history differs between two tracks, if in any way that shows. */
export function changeOf(
  view: Viewpoint,
  before: Track<Character>,
  after: Track<Character>,
  first: number,
  last: number,
): Change | undefined {
  const [was, is] = [before.present, after.present];
  const either = is ?? was;
  if (!either) return undefined;
  const { name } = either.profile;
  const days = daysThatDiffer(view, before, after, first, last);
  const now = was && is ? differences(view, was, is) : [];
  // A later day may differ only by a secret.
  const lastDay = view.isGm ? Math.min(last, Math.max(before.lastDay, after.lastDay)) : (days.at(-1)?.day ?? first);
  const change = { character: either.id, name, firstDay: days[0]?.day ?? first, lastDay, now, days };
  if (!was) return { ...change, kind: "added", sentence: `${name} enters the campaign` };
  if (!is) return { ...change, kind: "removed", sentence: `${name} is no longer in the campaign` };

  const [died, dies] = [deadSince(before, first), deadSince(after, first)];
  if (dies !== undefined && dies !== died) {
    return {
      ...change,
      kind: "death",
      sentence: `${name} dies on day ${dies}${died === undefined ? "" : `, not day ${died}`}`,
    };
  }
  if (died !== undefined && dies === undefined)
    return { ...change, kind: "revival", sentence: `${name} is alive again` };
  if (now.length > 0) return { ...change, kind: "change", sentence: `${name}: ${textOf(now)}` };
  const [earliest] = days;
  return (
    earliest && {
      ...change,
      kind: "change",
      sentence: `${name}, on day ${earliest.day}: ${textOf(earliest.differences)}; the same by now`,
    }
  );
}

export interface PartyThen {
  readonly party: Party | undefined;
  readonly day: number;
}

/** `changes` know the names of those who are in only one of the two histories. */
export function partyChangeOf(
  view: Viewpoint,
  before: PartyThen,
  after: PartyThen,
  changes: readonly Change[] = [],
): PartyChange | undefined {
  const { history, caller } = view;
  const [was, is] = [before.party, after.party];
  const either = is ?? was;
  if (!either) return undefined;
  const amount = (value: number | null): string | number => (value === null ? "not tracked" : measure(value));
  const named = (ids: readonly string[], others: readonly string[]): string =>
    ids
      .filter((id) => !others.includes(id))
      .map((id) => changes.find(({ character }) => character === id)?.name ?? history.characterName(id))
      .join(", ");
  const parts =
    was && is
      ? [
          before.day !== after.day && `day ${before.day} → ${after.day}`,
          was.food !== is.food && `food ${amount(was.food)} → ${amount(is.food)}${is.food === null ? "" : " lb"}`,
          was.water !== is.water &&
            `water ${amount(was.water)} → ${amount(is.water)}${is.water === null ? "" : " pints"}`,
          named(is.members, was.members) && `gains ${named(is.members, was.members)}`,
          named(was.members, is.members) && `loses ${named(was.members, is.members)}`,
        ]
      : [is ? `sets out on day ${is.startDay}` : "never sets out"];
  const lastEnded = history.journal.subjects.party(either.id).clockDays.last;
  const end = history.journal
    .script(lastEnded)
    .find((event) => event.type === "day-elapsed" && event.party === either.id);
  const gm = end && history.journal.entryOf(end)?.author;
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

/** The present history against another, which came `before` it or would come `after`. */
export function compare(view: Viewpoint, alternatives: readonly Alternative[], other: "before" | "after"): Comparison {
  const { history } = view;
  const inOrder = <Side>(present: Side, alternative: Side): [Side, Side] =>
    other === "after" ? [present, alternative] : [alternative, present];
  const ofKind = (kind: Subject["kind"]): Alternative[] => alternatives.filter(({ subject }) => subject.kind === kind);
  const changes = ofKind("character").flatMap(({ subject, track, first, last }) => {
    const [before, after] = inOrder(history.characterTrack(subject.id), track as Track<Character>);
    return changeOf(view, before, after, first, last) ?? [];
  });

  const then = (party: Party | undefined, ended: number): PartyThen => ({
    party,
    day: Math.max(party?.startDay ?? 1, ended + 1),
  });
  const sides = new Map<string, [PartyThen, PartyThen]>();
  for (const { character } of changes) {
    const party = history.partyWithId(history.characterTrack(character).present?.party ?? "");
    if (party) sides.set(party.id, [then(party, 0), then(party, 0)]);
  }
  for (const { subject, track, lastEnded } of ofKind("party")) {
    const present = then(history.partyWithId(subject.id), subject.clockDays.last);
    sides.set(subject.id, inOrder(present, then(track.present as Party | undefined, lastEnded)));
  }
  const parties = [...sides.values()].flatMap(([before, after]) => partyChangeOf(view, before, after, changes) ?? []);
  return comparison(view, changes, parties);
}

/** A state held for ever, to compare a day's sheet with what followed. */
export function frozen(character: Character | undefined): Track<Character> {
  return character ? new Track([0], [character]) : new Track();
}
