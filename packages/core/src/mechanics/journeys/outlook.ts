// "Can we make it?", as plain arithmetic: on the present orders, with no dice.
import { type Journey, legsAhead, turnedBack } from "./route.ts";
import { dailyOn, type March } from "./speed.ts";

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

/** `today` is what the day's roll tables make of its miles. Nothing if they cannot move at all. */
export function outlookOf(journey: Journey, march: March, today: number): Outlook | undefined {
  if (march.slowest.factor === 0) return undefined;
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
