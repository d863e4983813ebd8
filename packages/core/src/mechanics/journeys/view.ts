import * as z from "zod";
import type { PartyContext } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { pace } from "../../model/fields.ts";
import { fromThousandths } from "../../model/needs.ts";
import { type Party, PROVISIONS } from "../../model/party.ts";
import { distanceText } from "../../model/units.ts";
import { capitalized, counted, phrases } from "../../model/wording.ts";
import { daysLeft } from "../supplies/supplies.ts";
import { factorsToday } from "./days-march.ts";
import { outlookOf } from "./outlook.ts";
import { destinationOf, JOURNEY, legUnderfoot, lengthOf } from "./route.ts";
import { marchOf, PACE, productOf, reckoningOf } from "./speed.ts";

const number = z.number();

export const journeyView = z.object({
  to: z.string(),
  milesWalked: number,
  pace,
  text: z.string().describe("The table's one line"),
  milesLeft: number.optional().describe("For GMs only, as are the rest"),
  daysLeft: number.nullable().optional().describe("Of travel, with no dice; null if they cannot move"),
  turnBackBy: number
    .nullable()
    .optional()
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
  const { rules, rulebook, day, isGm } = context;
  const journey = JOURNEY.of(party);
  if (!journey || journey.hasArrived) return null;
  const known = { to: destinationOf(journey), milesWalked: fromThousandths(journey.walked), pace };
  const bound = `To ${known.to.replace(/^The /, "the ")}`;
  if (!isGm) return { ...known, text: `${bound}: ${distanceText(known.milesWalked, rules)} so far.` };

  const [march, today] = [marchOf(party, members, rules, rulebook, pace), factorsToday(rulebook, party)];
  const outlook = outlookOf(journey, march, productOf(today));
  const [least] = PROVISIONS.map((provision) => ({
    provision,
    days: daysLeft(party, members, provision, context) ?? Infinity,
  })).sort((one, other) => one.days - other.days || 0) as [{ provision: string; days: number }];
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
    why: reckoningOf(legUnderfoot(journey), march, today) || `${distanceText(march.milesPerDay, rules)} a day`,
  };
}
