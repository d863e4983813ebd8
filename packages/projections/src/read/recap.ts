import {
  type Character,
  commas,
  daysText,
  destinationOf,
  type GameEvent,
  JOURNEY,
  type Party,
  phrases,
  RULEBOOK,
} from "@waybread/core";
import { dequal } from "dequal/lite";
import { calendarOf } from "../journal/campaign.ts";
import { type SessionSpan, sessionCalled, spanOf } from "../session-span.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Recap } from "../views/marches-view.ts";
import type { Work } from "../work.ts";
import { inGameOrder, weatherOn } from "./day-report.ts";
import { dateOf } from "./days.ts";
import { differences } from "./figures.ts";
import { goodsOf, goodsText } from "./goods.ts";
import { party } from "./parties.ts";
import { linesOf, woundsOn } from "./recap-lines.ts";
import { effectsAmong, eventsOfSession } from "./sessions.ts";
import { sheetFrom } from "./sheets.ts";
import { turningPointsOn } from "./turning-points.ts";

/** How someone stood when the session ended, which may be in the middle of a day. */
function stateAtEnd({ history }: Viewpoint, { session, lastDay }: SessionSpan, id: string): Character | undefined {
  const [{ end }, events] = [session, inGameOrder(history, lastDay)];
  const later = new Set(end?.day === lastDay ? [...events.slice(events.indexOf(end)), undefined] : []);
  const next = later.size > 0 ? history.effectsOn(lastDay, id).find(({ event }) => later.has(event)) : undefined;
  return next?.before ?? history.characterTrack(id).at(lastDay);
}

function standingOf(view: Viewpoint, span: SessionSpan, id: string): string {
  const state = stateAtEnd(view, span, id);
  if (!state) return "";
  const seen = view.see(state);
  if (seen.condition.dead) return "dead";
  const unharmed = { ...seen, losses: [], unsettled: [], mechanics: null };
  const { meters, figures } = sheetFrom(view, state, span.lastDay);
  const amiss = [
    ...differences(view, unharmed, state).filter(({ figure }) => figure !== "maxHp" && !Object.hasOwn(meters, figure)),
    ...figures.filter(({ id, value, normal }) => Object.hasOwn(meters, id) && value !== normal),
  ];
  const [hp, maxHp, usual] = [seen.hp, RULEBOOK.maxHp(seen), seen.profile.maxHp];
  const conditions = seen.condition.names.filter((name) => name !== "conscious");
  return commas(
    hp < usual ? `${hp} of ${maxHp} hp` : amiss.length + conditions.length === 0 && "unhurt",
    maxHp < usual && `down from a maximum of ${usual}`,
    ...amiss.map(({ text }) => text),
    ...conditions,
  );
}

/** What a party met on a day besides the weather, and where it arrived. */
function travelOn(view: Viewpoint, day: number, id: string): { text: string }[] {
  const track = view.history.partyTrack(id);
  const then = track.at(day);
  if (!then || view.history.partyClock(then) < day) return [];
  const [before, after] = [track.at(day - 1), then].map((each) => each && JOURNEY.of(each));
  const met = party(view, id, { day }).results.filter(({ weather }) => !weather);
  const arrival =
    after?.hasArrived && !dequal(after, before) && `${view.history.partyName(id)} arrives at ${destinationOf(after)}`;
  return phrases(...met.map(({ name, text }) => `${name}: ${text}`), arrival).map((text) => ({ text }));
}

/** What each of its parties brought home, or still carries. */
function leftOver({ history }: Viewpoint, { session, lastDay, parties }: SessionSpan, returns: GameEvent[]): string[] {
  const foundBy = (event: GameEvent | undefined): Party | undefined =>
    event && history.timeline.verdicts.get(event)?.recorded?.before;
  const atEnd = foundBy(session.end);
  const carriers = [...parties.keys()].flatMap(
    (id) => (atEnd?.id === id ? atEnd : history.partyTrack(id).at(lastDay)) ?? [],
  );
  const line = (verb: string) => (party: Party) => {
    const goods = goodsText(history.journal, goodsOf(party)) || ((party.food ?? party.water) !== null && "no supplies");
    return goods && party.members.length > 0 ? `${party.name} ${verb} ${goods}` : [];
  };
  return [
    ...returns.flatMap((event) => foundBy(event) ?? []).flatMap(line("brought home")),
    ...carriers.flatMap(line("has")),
  ];
}

/**
 * Always the players' version, whoever asks. A player's own has only the news that has reached their characters.
 * `players` are by character, for those whose sheets name none.
 */
export function* recap(reader: Viewpoint, typed: string, players?: ReadonlyMap<string, string>): Work<Recap> {
  const view = reader.isGm ? Viewpoint.ofPlayers(reader.history) : reader;
  const { history } = view;
  const span = spanOf(history, sessionCalled(history, typed));
  const { session, fromDay, lastDay, characters } = span;
  const days: Recap["days"] = [];
  const returns: GameEvent[] = [];
  for (let day = fromDay; day <= lastDay; day++) {
    const events = eventsOfSession(view, span, day);
    const isWithin = effectsAmong(events);
    const turns = characters.flatMap((id) => [
      ...woundsOn(view, id, day, isWithin),
      ...turningPointsOn(view, id, day, isWithin),
    ]);
    const lines = [...linesOf(view, events, turns), ...travelOn(view, day, session.start.party)];
    const weather = weatherOn(view, day, session.start.party);
    if (lines.length > 0 || weather)
      days.push({ heading: phrases(`Day ${day}`, dateOf(view, day), weather).join(" · "), lines });
    returns.push(...events.filter((event) => event.type === "party-returned" && history.journal.stands(event)));
    yield;
  }
  const went = characters.flatMap((id) => history.characterTrack(id).present ?? []);
  const standing: Recap["standing"] = [];
  for (const { id, profile } of went) {
    standing.push({ name: profile.name, text: standingOf(view, span, id) });
    yield;
  }
  return {
    id: session.id,
    number: session.number,
    title: session.start.title,
    party: history.partyName(session.start.party),
    gm: session.gm,
    when: daysText(calendarOf(history.journal), fromDay, lastDay),
    went: went.map(({ id, profile }) => ({ name: profile.name, player: profile.player ?? players?.get(id) })),
    days,
    standing,
    left: leftOver(view, span, returns),
  };
}
