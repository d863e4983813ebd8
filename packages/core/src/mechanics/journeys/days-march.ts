import type { DayState } from "../../engine/day-state.ts";
import type { EngineEventOf } from "../../engine/events.ts";
import { fromThousandths } from "../../model/needs.ts";
import type { Orders, Party } from "../../model/party.ts";
import { distanceText } from "../../model/units.ts";
import { phrases } from "../../model/wording.ts";
import { PLACE, reach, TERRAIN } from "../rests/place.ts";
import { chanceOf, rollSurvival } from "../survival.ts";
import { destinationOf, JOURNEY, type Journey, legsAhead, legUnderfoot, lengthOf } from "./route.ts";
import { dailyOn, isOnTheirFeet, type March, marchOf, productOf, reckoningOf } from "./speed.ts";
import { type Navigation, TRAVEL } from "./terrain-rules.ts";

/** The leg that they are on gives the party its terrain. */
export function follow(dayState: DayState, party: Party, journey: Journey): void {
  const terrain = legUnderfoot(journey).terrain;
  dayState.set(party, JOURNEY, journey);
  if (terrain) dayState.set(party, TERRAIN, terrain);
}

/** How the secret check fell, if they are lost. */
function loseTheWay(dayState: DayState, party: Party, navigation: Navigation): string | undefined {
  const roll = (purpose: string, target: number, sides = 20): number =>
    dayState.roll(party, { purpose, sides, target, secret: true, isForeseen: true });
  if ("inSix" in navigation) {
    const face = roll("getting lost", navigation.inSix + 1, 6);
    return face <= navigation.inSix ? `${face} on a d6` : undefined;
  }
  const guide = dayState
    .living(party)
    .filter(({ state }) => isOnTheirFeet(state))
    .reduce((best, who) => (chanceOf(who, navigation) > chanceOf(best, navigation) ? who : best));
  const { margin, rolled } = rollSurvival(guide, navigation, "getting lost", roll);
  return margin < 0 ? `${guide.name}'s Survival: ${rolled}` : undefined;
}

/** A day that ends one leg spends what is left of it on the next, at that leg's rate. */
function covered(journey: Journey, march: March, isLost: boolean): number {
  let [distance, time] = [0, productOf(march.today)];
  if (isLost) return Math.round(time * dailyOn(legUnderfoot(journey), march));
  for (const { leg, left } of legsAhead(journey)) {
    const daily = dailyOn(leg, march);
    if (Math.round(time * daily) < left) return distance + Math.max(0, Math.round(time * daily));
    distance += left;
    time -= left / daily;
  }
  return distance;
}

/** At a day's end, before its meals. The day counts whole, however its hours were spent. */
export function marchOn(dayState: DayState, party: Party, { activity }: Orders): void {
  const [journey, rules] = [JOURNEY.of(party), dayState.rulesOf(party)];
  if (!journey || journey.hasArrived || !rules) return;
  const here = PLACE.of(party).name;
  if (activity === "rest") {
    if (journey.camp !== here) dayState.set(party, JOURNEY, { ...journey, camp: here });
    return;
  }

  const { pace } = dayState.moment.event as EngineEventOf<"day-elapsed">;
  const march = marchOf(party, dayState.livingStates(party), { rules, rulebook: dayState.rulebook }, pace);
  const leg = legUnderfoot(journey);
  const canMove = productOf(march.today) > 0 && march.slowest.factor > 0;
  const navigation = TRAVEL[rules.travel].navigation(leg.terrain ?? "grassland");
  const lost = canMove && journey.mayGetLost && !leg.road && loseTheWay(dayState, party, navigation);
  const walked = canMove ? covered(journey, march, Boolean(lost)) : 0;
  const made = journey.made + (lost ? 0 : walked);
  const left = lengthOf(journey.legs) - made;
  const hasArrived = canMove && !lost && left === 0;

  // A place that the GM has named since last night is where they spend this one.
  if (hasArrived) reach(dayState, party, journey.to);
  else if (walked > 0 && here === journey.camp) reach(dayState, party, PLACE.initial);
  const camp = PLACE.of(dayState.current(party)).name;
  follow(dayState, party, { ...journey, made, walked: journey.walked + walked, camp, hasArrived });

  const [to, miles] = [destinationOf(journey), distanceText(fromThousandths(walked), rules)];
  if (hasArrived) {
    dayState.report(`${party.name} arrives at ${to}, after ${miles} today`, { stops: "if-asked" });
    return;
  }
  const why = reckoningOf(leg, march);
  const ahead = `${distanceText(fromThousandths(left), rules)} still to ${to}`;
  const forGms = phrases(lost && `Lost (${lost}), and no nearer`, ahead, why && `The day's march: ${why}`);
  dayState.report(walked > 0 ? `${party.name} travels ${miles}` : `${party.name} gets nowhere`);
  dayState.report(forGms.join(". "), { secret: true });
}
