import {
  addExtraRations,
  type Character,
  drawn,
  type EventOf,
  HOUR_SECONDS,
  inTheField,
  measure,
  NOTHING_YET,
  type Party,
  type PartyFields,
  type Provision,
  plateFor,
  RULEBOOK,
  rationOf,
  timeOfDay,
} from "@waybread/core";
import type { Journal } from "../journal/journal.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import { partyCalled } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { WhenQuery } from "../views/queries.ts";
import type { PartyView } from "../views/sheet-view.ts";
import { dateOf, dayOf } from "./days.ts";
import { noticesOf } from "./party-notices.ts";

type Note = EventOf<"noted">;

const NEWS_SHOWN = 5;

export function suppliesOf({ food, water }: Party): PartyView["supplies"] {
  return { pounds: food && measure(food), pints: water && measure(water) };
}

/** Whole days' ends at which the orders can be met in full; null if the supply is not tracked, or not drawn on. */
function daysLeft(party: Party, members: readonly Character[], provision: Provision): number | null {
  const day = inTheField(RULEBOOK, party);
  const diners = members.filter(({ condition }) => !condition.dead && !condition.petrified);
  const drawnBy = (some: readonly Character[]): number => {
    const plates = some.map((diner) => plateFor(RULEBOOK, diner, (each) => rationOf(diner, each, party.orders), day));
    addExtraRations(RULEBOOK, plates, party);
    return plates.reduce((sum, plate) => sum + drawn(plate[provision]), 0);
  };
  const tonight = drawnBy(diners);
  const daily = drawnBy(diners.map((diner) => ({ ...diner, today: NOTHING_YET, mechanics: {} })));
  const carried = party[provision];
  if (carried === null || daily === 0) return null;
  return carried < tonight ? 0 : 1 + Math.floor((carried - tonight) / daily);
}

function viewOfParty(view: Viewpoint, party: Party, day: number): PartyView {
  const { history } = view;
  const members = history.members(party, day).map((member) => view.known(member));
  const living = Math.min(day + 1, history.partyClock(party));
  const minute = Math.floor(party.secondsSinceDawn / 60);
  const added = Object.entries(RULEBOOK.partyFields).map(([name, field]) => [name, field.read(party, members)]);
  const news = latest(worldNotes(history.journal), (note) => note.day <= living && view.shows(note));
  return {
    id: party.id,
    name: party.name,
    day: living,
    date: dateOf(view, living),
    hour: Math.floor(party.secondsSinceDawn / HOUR_SECONDS),
    minute,
    time: timeOfDay(minute, latestRules(history.journal)),
    startDay: party.startDay,
    characters: [...party.members],
    supplies: suppliesOf(party),
    daysLeft: { food: daysLeft(party, members, "food"), water: daysLeft(party, members, "water") },
    orders: party.orders,
    ...(Object.fromEntries(added) as PartyFields),
    ...noticesOf(view, party.id, day),
    mergedInto: party.mergedInto,
    news: news.map(({ id, day, text }) => ({ id, day, text })),
  };
}

const worldNotesAmong = new WeakMap<readonly Note[], Note[]>();

/** By day. Kept until the notes change, so that reading a party does not search them all. */
function worldNotes(journal: Journal): readonly Note[] {
  const notes = journal.ofType("noted");
  const found =
    worldNotesAmong.get(notes) ??
    notes.filter((note) => !note.party && !note.character).sort((one, other) => one.day - other.day);
  worldNotesAmong.set(notes, found);
  return found;
}

function latest<Item>(items: readonly Item[], fits: (item: Item) => boolean): Item[] {
  const found: Item[] = [];
  items.findLast((item) => fits(item) && found.unshift(item) === NEWS_SHOWN);
  return found;
}

export function parties(view: Viewpoint, query: WhenQuery = {}): PartyView[] {
  const day = dayOf(view, query.day);
  return view.history.parties(day).map((party) => viewOfParty(view, party, day));
}

export function party(view: Viewpoint, typed: string, query: WhenQuery = {}): PartyView {
  const day = dayOf(view, query.day);
  const { id, name } = partyCalled(view.history, typed, "unknown");
  const then = view.history.partyTrack(id).at(day);
  if (!then) throw new Refusal("unknown", `${name} has not yet set out on day ${day}.`);
  return viewOfParty(view, then, day);
}
