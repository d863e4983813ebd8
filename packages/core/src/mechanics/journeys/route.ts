// There is no map: a journey is where they are going, and legs of so many miles.

import type { Leg } from "../../model/legs.ts";
import { fromThousandths, thousandths } from "../../model/needs.ts";
import type { Party } from "../../model/party.ts";
import type { Rules } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";
import { distanceText } from "../../model/units.ts";
import type { Place } from "../rests/place.ts";

/** Distances are in thousandths of a mile. */
export interface Journey {
  readonly from: Place;
  readonly to: Place;
  readonly legs: readonly Leg[];
  readonly mayGetLost: boolean;
  /** How far along the legs they are. */
  readonly made: number;
  /** Lost days count in this alone. */
  readonly walked: number;
  /** Where they last spent the night, or set out from: the place that a day's march leaves behind. */
  readonly camp: string | null;
  readonly hasTurnedBack: boolean;
  /** It is kept after that, so that they can turn back. */
  readonly hasArrived: boolean;
}

export const JOURNEY = new StateField<Journey | null>("journey", null);

export function lengthOf(legs: readonly Leg[]): number {
  return legs.reduce((sum, { miles }) => sum + thousandths(miles), 0);
}

/** What is left of each leg, the one that they are on first. */
export function legsAhead({ legs, made }: Pick<Journey, "legs" | "made">): { leg: Leg; left: number }[] {
  let end = 0;
  return legs.flatMap((leg) => {
    end += thousandths(leg.miles);
    return end > made ? { leg, left: Math.min(end - made, thousandths(leg.miles)) } : [];
  });
}

export function legUnderfoot(journey: Journey): Leg {
  return legsAhead(journey)[0]?.leg ?? (journey.legs.at(-1) as Leg);
}

/** The same road from the same spot, the other way. */
export function turnedBack(journey: Journey): Journey {
  const { from, to, legs, made, hasTurnedBack } = journey;
  const way = { from: to, to: from, legs: legs.toReversed(), made: lengthOf(legs) - made };
  return { ...journey, ...way, walked: 0, hasTurnedBack: !hasTurnedBack, hasArrived: false };
}

export function destinationOf({ to }: Journey): string {
  return to.name ?? "their starting point";
}

/** For GMs: "12 miles from Tower", or "at Tower". */
export function progressText(party: Party, rules: Rules): string {
  const journey = JOURNEY.of(party);
  if (!journey) return "on no journey";
  const left = distanceText(fromThousandths(lengthOf(journey.legs) - journey.made), rules);
  return `${journey.hasArrived ? "at" : `${left} from`} ${destinationOf(journey)}`;
}
