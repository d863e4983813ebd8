// "Can we make it?", as plain arithmetic: on the present orders, with no dice.

import * as z from "zod";
import type { PartyContext } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { pace } from "../../model/fields.ts";
import { fromThousandths } from "../../model/needs.ts";
import type { Party, Provision } from "../../model/party.ts";
import { distanceText } from "../../model/units.ts";
import { capitalized, counted, phrases } from "../../model/wording.ts";
import { daysLeft } from "../supplies/supplies.ts";
import { destinationOf, JOURNEY, type Journey, legsAhead, legUnderfoot, lengthOf, turnedBack } from "./route.ts";
import { dailyOn, type March, marchOf, PACE, productOf, reckoningOf } from "./speed.ts";

/** A third of a day, three times over, is one day. */
const wholeDays = (days: number): number => Math.ceil(days - 1e-6);

/** In days of marching, and parts of one. */
function timeFor(journey: Journey, march: March): number {
  return legsAhead(journey).reduce((days, { leg, left }) => days + left / dailyOn(leg, march), 0);
}

interface Outlook {
  /** Day's ends until they arrive, today's included. */
  readonly daysThere: number;
  /** From there to where they set out. */
  readonly daysBack: number;
  /** How many more days they can go on, and still get home on so many days' meals. Below 0, it is too late. */
  daysToSpare(meals: number): number | null;
}

/** Nothing if they cannot move at all. */
export function outlookOf(journey: Journey, march: March): Outlook | undefined {
  if (march.slowest.factor === 0) return undefined;
  const today = productOf(march.today);
  const [ahead, behind] = [timeFor(journey, march), timeFor(turnedBack(journey), march)];
  const fromNow = (time: number): number => 1 + Math.max(0, wholeDays(time - today));
  const [daysThere, daysBack] = [fromNow(ahead), wholeDays(ahead + behind)];
  function daysToSpare(meals: number): number | null {
    if (daysThere + daysBack <= meals) return null;
    // Each day on is one more to come back.
    const spare = Math.floor((meals - wholeDays(behind + today - 1)) / 2);
    if (spare > 0) return Math.min(spare, daysThere - 1);
    return Math.min(0, Math.floor((meals - (behind > 0 ? fromNow(behind) : 0)) / 2));
  }
  return { daysThere, daysBack, daysToSpare };
}

const number = z.number();

export const journeyView = z.object({
  to: z.string(),
  milesWalked: number,
  pace,
  text: z.string().describe("The table's one line"),
  milesLeft: number.optional().describe("For GMs only, as are the rest"),
  daysLeft: number.nullish().describe("Of travel, with no dice; null if they cannot move"),
  turnBackBy: number
    .nullish()
    .describe("The last day at whose dawn they can turn back, and get home with no meal short"),
  isInDoubt: z.boolean().optional().describe("The packs will not get them there or, unless that is a haven, home"),
  why: z.string().optional().describe("What today's miles will come from"),
});
type JourneyView = z.output<typeof journeyView>;

function turnBackText(spare: number): string {
  if (spare < 0) return "Too far out to get home on what they carry";
  return spare > 1 ? `Turn back within ${spare} days` : spare === 1 ? "Turn back by tomorrow" : "Turn back today";
}

/** "To the Old Tower: 36 miles, 2 days. Water for 3. Turn back by tomorrow." */
export function viewOfJourney(
  party: Party,
  members: readonly Character[],
  context: Pick<PartyContext, "rules" | "rulebook" | "day" | "isGm">,
  pace = PACE.of(party),
): JourneyView | null {
  const { rules, day, isGm } = context;
  const journey = JOURNEY.of(party);
  if (!journey || journey.hasArrived) return null;
  const known = { to: destinationOf(journey), milesWalked: fromThousandths(journey.walked), pace };
  const bound = `To ${known.to.replace(/^The /, "the ")}`;
  if (!isGm) return { ...known, text: `${bound}: ${distanceText(known.milesWalked, rules)} so far.` };

  const march = marchOf(party, members, context, pace);
  const outlook = outlookOf(journey, march);
  const lasts = (provision: Provision): number => daysLeft(party, members, provision, context) ?? Infinity;
  const [food, water] = [lasts("food"), lasts("water")];
  const least = water < food ? { provision: "water", days: water } : { provision: "food", days: food };
  const spare = outlook && !journey.hasTurnedBack ? outlook.daysToSpare(least.days) : null;
  const getsThere = least.days >= (outlook?.daysThere ?? 0);
  const isInDoubt = !getsThere || (spare !== null && !journey.to.haven);
  const milesLeft = fromThousandths(lengthOf(journey.legs) - journey.made);
  const line = phrases(
    `${bound}: ${distanceText(milesLeft, rules)}, ${outlook ? counted(outlook.daysThere, "day") : `but ${march.slowest.name}`}`,
    isInDoubt && (least.days > 0 ? `${capitalized(least.provision)} for ${least.days}` : `Short of ${least.provision}`),
    isInDoubt && spare !== null && turnBackText(spare),
  );
  return {
    ...known,
    text: `${line.join(". ")}.`,
    milesLeft,
    daysLeft: outlook?.daysThere ?? null,
    turnBackBy: spare === null ? null : Math.max(1, day + spare),
    isInDoubt,
    why: reckoningOf(legUnderfoot(journey), march) || `${distanceText(march.milesPerDay, rules)} a day`,
  };
}
