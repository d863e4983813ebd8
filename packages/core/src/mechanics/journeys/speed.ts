import type { PartyContext } from "../../engine/mechanic.ts";
import type { SheetReader } from "../../engine/sheet-reader.ts";
import { type Character, score } from "../../model/character.ts";
import type { Pace } from "../../model/fields.ts";
import type { Leg } from "../../model/legs.ts";
import { thousandths } from "../../model/needs.ts";
import type { Party } from "../../model/party.ts";
import type { Rules } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";
import { terrainText } from "../../model/terrain.ts";
import { distanceText } from "../../model/units.ts";
import { words } from "../../model/wording.ts";
import { level2014, level2024 } from "../exhaustion/levels.ts";
import { ROLLED } from "../roll-tables/results.ts";
import { PACES, TRAVEL } from "./terrain-rules.ts";

export const PACE = new StateField<Pace>("pace", "normal");
export const MILES_A_DAY = new StateField("miles-a-day", 24);

/** Something that multiplies a day's miles. */
interface Factor {
  readonly factor: number;
  readonly name: string;
}

/** All that a day's miles depend on, besides the ground. */
export interface March {
  readonly rules: Rules;
  readonly milesPerDay: number;
  readonly pace: Pace;
  readonly slowest: Factor;
  /** What the day's roll tables make of its miles. */
  readonly today: readonly Factor[];
}

export function isOnTheirFeet({ condition, profile }: Character): boolean {
  return !condition.helpless && !profile.mount;
}

function speedOf(character: Character, reader: SheetReader): Factor[] {
  const { name, abilities, mount } = character.profile;
  if (mount || character.condition.dead) return [];
  if (!isOnTheirFeet(character)) return [{ factor: 1 / 2, name: `carrying ${name}` }];
  const isWorn = (["str", "con"] as const).some((ability) => 2 * score(character, ability) <= abilities[ability]);
  const feet = level2014(character, reader) >= 2 ? 15 : 30 - 5 * level2024(character, reader);
  return [
    { factor: feet / 30, name: `${name} is exhausted` },
    { factor: isWorn ? 1 / 2 : 1, name: `${name} is weak` },
  ];
}

type Context = Pick<PartyContext, "rules" | "rulebook">;

export function marchOf(party: Party, members: readonly Character[], context: Context, pace = PACE.of(party)): March {
  const { rules, rulebook } = context;
  const speeds = members.flatMap((member) => speedOf(member, rulebook));
  const slowest = members.some(isOnTheirFeet)
    ? speeds.reduce((least, each) => (each.factor < least.factor ? each : least))
    : { factor: 0, name: "nobody is on their feet" };
  const today = ROLLED.of(party).results.flatMap(({ row: { miles }, text, name }) =>
    miles === undefined ? [] : { factor: miles, name: text ?? name },
  );
  return { rules, milesPerDay: MILES_A_DAY.of(party), pace, slowest, today };
}

function factorsOn({ terrain, road = false, rate }: Leg, { rules, pace: wanted, slowest }: March): Factor[] {
  const travel = TRAVEL[rules.travel];
  const top = (rate === undefined && terrain && travel.topPace?.(terrain, road)) || "fast";
  const pace = PACES[wanted] > PACES[top] ? top : wanted;
  const ground = words(terrain && terrainText(terrain), road && "road") || "this leg";
  return [
    { factor: PACES[pace], name: words(`a ${pace} pace`, pace !== wanted && `at most in ${ground}`) },
    { factor: rate ?? travel.rate(terrain, road), name: ground },
    slowest,
  ];
}

export function productOf(factors: readonly Factor[]): number {
  return factors.reduce((product, { factor }) => product * factor, 1);
}

/** A whole day's march on one leg, in thousandths of a mile. */
export function dailyOn(leg: Leg, march: March): number {
  return thousandths(march.milesPerDay) * productOf(factorsOn(leg, march));
}

const FRACTIONS = new Map(
  Object.entries({ 250: "¼", 333: "⅓", 500: "½", 667: "⅔", 750: "¾", 833: "⅚", 1250: "1¼", 1500: "1½" }),
);

/** "24 miles × ½ (swamp) × ½ (Bo is exhausted)", or nothing on a plain day. */
export function reckoningOf(leg: Leg, march: March): string {
  const terms = [...factorsOn(leg, march), ...march.today]
    .filter(({ factor }) => factor !== 1)
    .map(({ factor, name }) => `× ${FRACTIONS.get(`${thousandths(factor)}`) ?? thousandths(factor) / 1_000} (${name})`);
  return terms.length > 0 ? words(distanceText(march.milesPerDay, march.rules), ...terms) : "";
}
