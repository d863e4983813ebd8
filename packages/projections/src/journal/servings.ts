import { type EventOf, type GameEvent, type Meal, type Provision, provisionOf } from "@waybread/core";
import type { Standing } from "./standing.ts";

export type Serving = Meal | EventOf<"serving-withdrawn">;

/** Nearly every place has only ever had one serving, and is spared a list. */
type Place = Serving | Serving[] | undefined;

export function isServing(event: GameEvent): event is Serving {
  return (event as Meal).served === true || event.type === "serving-withdrawn";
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
  readonly #places = new Map<string, Record<Provision, Place[]>>();

  constructor(private readonly standing: Standing) {}

  #daysOf(serving: Serving): Place[] {
    let places = this.#places.get(serving.character);
    if (!places) {
      places = { food: [], water: [] };
      this.#places.set(serving.character, places);
    }
    const provision = serving.type === "serving-withdrawn" ? serving.provision : provisionOf(serving);
    return provision === "food" ? places.food : places.water;
  }

  add(serving: Serving): void {
    const days = this.#daysOf(serving);
    const earlier = days[serving.day];
    days[serving.day] = earlier ? [...listed(earlier), serving] : serving;
  }

  remove(serving: Serving): void {
    const days = this.#daysOf(serving);
    const earlier = listed(days[serving.day]).slice(0, -1);
    days[serving.day] = earlier.length > 1 ? earlier : earlier[0];
  }

  #place(character: string, provision: Provision, day: number): Place {
    const places = this.#places.get(character);
    return places && (provision === "food" ? places.food : places.water)[day];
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
