// Nine events in ten are served meals, and most of a day's are alike. So a run of them is stored once, with a list of
// who had them, and becomes events only when something asks for those.
import { type Entry, type GameEvent, isMeal, type Meal, memoized, type Provision, provisionOf } from "@waybread/core";

/** It reads as a served meal, so whatever passes those over need not tell it from one. Its `id` is how all theirs start. */
export type PackedMeals = GameEvent & Meal & { readonly characters: readonly string[] };

const PLACE_DIGITS = 6;

/** How the id of a served meal ends: it stands for a character's food, or water. Stored ids depend on it. */
export function placeName(character: string, provision: Provision): string {
  let hash = provision === "food" ? 1 : 2;
  for (let at = 0; at < character.length; at++) hash = Math.imul(hash ^ character.charCodeAt(at), 16_777_619);
  return (hash >>> 8).toString(16).padStart(PLACE_DIGITS, "0");
}

export function isPacked(event: GameEvent): event is PackedMeals {
  return (event as Meal).served === true && "characters" in event;
}

/** The same events each time. */
export const mealsIn = memoized((packed: PackedMeals): readonly (GameEvent & Meal)[] => {
  const { id, type, day, characters, ...fields } = packed;
  const provision = provisionOf(packed);
  return characters.map(
    (character) => ({ id: id + placeName(character, provision), type, day, ...{ character }, ...fields }) as never,
  );
});

export function unpack(events: readonly GameEvent[]): GameEvent[] {
  return events.flatMap((event) => (isPacked(event) ? mealsIn(event) : event));
}

/** How its id starts, if it is a served meal whose id follows from what it is. */
function stemOf(event: GameEvent): string | undefined {
  const isNamed = isMeal(event) && event.served && event.id.endsWith(placeName(event.character, provisionOf(event)));
  return isNamed ? event.id.slice(0, -PLACE_DIGITS) : undefined;
}

function isAlike(one: Meal, other: Meal): boolean {
  const amountOf = (meal: Meal): number | undefined => (meal.type === "ate" ? meal.pounds : meal.pints);
  return one.type === other.type && amountOf(one) === amountOf(other) && one.found === other.found;
}

export function pack(events: readonly GameEvent[]): GameEvent[] {
  const packed: GameEvent[] = [];
  for (let from = 0, to = 1; from < events.length; from = to++) {
    const first = events[from] as GameEvent & Meal;
    const stem = stemOf(first);
    while (stem && to < events.length && stemOf(events[to] as GameEvent) === stem && isAlike(first, events[to] as Meal))
      to++;
    if (to === from + 1) packed.push(first);
    else {
      const { id, type, day, character, ...fields } = first;
      const characters = events.slice(from, to).map((meal) => (meal as Meal).character);
      packed.push({ id: stem, type, day, characters, ...fields } as never);
    }
  }
  return packed;
}

/** An entry as it is stored. */
export function textOfEntry(entry: Entry): string {
  return JSON.stringify({ ...entry, events: pack(entry.events) });
}

const PACKED = Symbol("packed events");
type ReadEntry = Entry & { readonly [PACKED]?: readonly GameEvent[] };

const eventsOf = memoized((entry: ReadEntry): GameEvent[] => unpack(packedEventsOf(entry)));

const UNPACKS: PropertyDescriptor = {
  get(this: ReadEntry): GameEvent[] {
    return eventsOf(this);
  },
  enumerable: true,
};

export function entryFrom(text: string): Entry {
  const stored: Entry = JSON.parse(text);
  if (!stored.events.some(isPacked)) return stored;
  const { events, ...entry } = stored;
  Object.defineProperty(entry, PACKED, { value: events });
  return Object.defineProperty(entry, "events", UNPACKS) as Entry;
}

/** An entry's events, with its served meals left packed if they are. For whatever has no use for those. */
export function packedEventsOf(entry: ReadEntry): readonly GameEvent[] {
  return entry[PACKED] ?? entry.events;
}
