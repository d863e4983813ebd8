import { type EventOf, type GameEvent, type Meal, type Provision, provisionOf } from "@waybread/core";
import type { Standing } from "./standing.ts";

export type Serving = Meal | EventOf<"serving-withdrawn">;

export function isServing(event: GameEvent): event is Serving {
  return (event as Meal).served === true || event.type === "serving-withdrawn";
}

/** Served meals: one place for each character, day and provision, in which the latest serving wins. */
export class Servings {
  readonly #places = new Map<string, Record<Provision, (Serving | undefined)[]>>();
  readonly #replaced = new Map<Serving, Serving>();
  readonly #standing: Standing;

  constructor(standing: Standing) {
    this.#standing = standing;
  }

  #daysOf(serving: Serving): (Serving | undefined)[] {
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
    if (earlier) this.#replaced.set(serving, earlier);
    days[serving.day] = serving;
  }

  remove(serving: Serving): void {
    this.#daysOf(serving)[serving.day] = this.#replaced.get(serving);
    this.#replaced.delete(serving);
  }

  #latest(character: string, provision: Provision, day: number): Serving | undefined {
    const places = this.#places.get(character);
    return places && (provision === "food" ? places.food : places.water)[day];
  }

  /** Latest first, less those that were struck out along with their day. */
  all(character: string, provision: Provision, day: number): Serving[] {
    const servings: Serving[] = [];
    for (let each = this.#latest(character, provision, day); each; each = this.#replaced.get(each)) {
      if (this.#standing.strikesOn(each).every((strike) => strike.skipped)) servings.push(each);
    }
    return servings;
  }

  meal(character: string, provision: Provision, day: number): Meal | "skipped" | undefined {
    let serving = this.#latest(character, provision, day);
    if (serving && !this.#standing.isUntouched(serving)) {
      serving = this.all(character, provision, day)[0];
      if (serving && serving.type !== "serving-withdrawn") return this.#standing.current(serving) ?? "skipped";
    }
    return serving?.type === "serving-withdrawn" ? undefined : serving;
  }

  isSuperseded(meal: Meal): boolean {
    return this.all(meal.character, provisionOf(meal), meal.day)[0] !== meal;
  }
}
