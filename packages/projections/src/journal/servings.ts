import { type EventOf, type GameEvent, type Meal, type Provision, provisionOf } from "@waybread/core";
import { Trie } from "../collections/trie.ts";
import type { Standing } from "./standing.ts";
import type { Subjects } from "./subjects.ts";

export type Serving = Meal | EventOf<"serving-withdrawn">;

/** Nearly every place has only ever had one serving, and is spared a list. */
type Place = Serving | Serving[] | undefined;

export function isServing(event: GameEvent): event is Serving {
  return (event as Meal).served === true || event.type === "serving-withdrawn";
}

const ownCopy = (shared: Trie<Place> | undefined): Trie<Place> => shared?.fork() ?? Trie.empty();

function placeOf(provision: Provision, day: number): number {
  return 2 * day + (provision === "food" ? 0 : 1);
}

function listed(place: Place): Serving[] {
  if (place === undefined) return [];
  return Array.isArray(place) ? place : [place];
}

/**
 * Served meals: one place for each character, day and provision. In it, a serving that the GM has skipped or amended
 * wins, and otherwise the latest.
 */
export class Servings {
  /** By subject, then by `placeOf`. */
  private readonly places: Trie<Trie<Place>>;

  constructor(
    private readonly subjects: Subjects,
    private readonly standing: Standing,
    base?: Servings,
  ) {
    this.places = base?.places.fork() ?? Trie.empty();
  }

  /** Files a serving, or takes the latest one out again. */
  file(serving: Serving, on: boolean): void {
    const places = this.places.edit(this.subjects.meet("character", serving.character).number, ownCopy);
    const key = placeOf(serving.type === "serving-withdrawn" ? serving.provision : provisionOf(serving), serving.day);
    const earlier = places.get(key);
    if (on) places.set(key, earlier ? [...listed(earlier), serving] : serving);
    else places.set(key, listed(earlier).length > 1 ? listed(earlier).slice(0, -1) : undefined);
  }

  #place(character: string, provision: Provision, day: number): Place {
    return this.places.get(this.subjects.character(character).number)?.get(placeOf(provision, day));
  }

  /** Less those that were struck out along with their day. */
  all(character: string, provision: Provision, day: number): Serving[] {
    const servings = listed(this.#place(character, provision, day));
    return servings.filter((each) => this.standing.strikesOn(each).every((strike) => strike.skipped));
  }

  #winner(character: string, provision: Provision, day: number): Serving | undefined {
    const servings = this.all(character, provision, day);
    return servings.findLast((each) => this.standing.current(each) !== each) ?? servings.at(-1);
  }

  meal(character: string, provision: Provision, day: number): Meal | "skipped" | undefined {
    const place = this.#place(character, provision, day);
    if (place === undefined) return undefined;
    if (!Array.isArray(place) && place.type !== "serving-withdrawn" && this.standing.isUntouched(place)) return place;
    const serving = this.#winner(character, provision, day);
    return !serving || serving.type === "serving-withdrawn" ? undefined : (this.standing.current(serving) ?? "skipped");
  }

  isSuperseded(meal: Meal): boolean {
    const [provision, { character, day }] = [provisionOf(meal), meal];
    return this.meal(character, provision, day) !== meal && this.#winner(character, provision, day) !== meal;
  }
}
