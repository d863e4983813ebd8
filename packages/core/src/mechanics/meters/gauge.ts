import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { isCalled } from "../../engine/definitions.ts";
import type { Character } from "../../model/character.ts";
import { type Amount, rollSigned, signedText } from "../../model/dice.ts";
import { StateField } from "../../model/state-field.ts";
import { takeHold } from "../afflictions/affliction.ts";
import { conditionsIn } from "../outcomes/holds.ts";
import type { Source } from "../outcomes/suffer.ts";
import { suffer } from "../outcomes/suffer.ts";
import { type Mark, type Meter, marksReached } from "./meter.ts";

export const RULE = "meter";

/** Where one character stands on a meter. */
export interface Gauge {
  readonly meter: Meter;
  /** The event that defined it. */
  readonly origin: string;
  /** From their own start, so that a new start moves them as a new maximum moves hit points. */
  readonly moved: number;
  /** Since they reached the mark that holds. */
  readonly wasHurt: boolean;
}

export type Cause = Omit<Source, "name">;

export const GAUGES = new StateField<readonly Gauge[]>("meters", []);

/** Mounts have none. */
export function gaugesOf(character: Character): readonly Gauge[] {
  return character.profile.mount ? GAUGES.initial : GAUGES.of(character);
}

export function within({ min, max }: Meter, value: number): number {
  return Math.max(min, Math.min(max, value));
}

export function startOf(meter: Meter, { profile: { meterStarts } }: Character): number {
  const own = meterStarts && Object.entries(meterStarts).find(([typed]) => isCalled(meter, typed));
  return own ? within(meter, own[1]) : meter.start;
}

export function levelOf({ meter, moved }: Gauge, character: Character): number {
  return within(meter, startOf(meter, character) + moved);
}

/** The furthest that they have reached, which is the only one that holds. */
export function markOf(gauge: Gauge, character: Character): Mark | undefined {
  const level = levelOf(gauge, character);
  return level === gauge.meter.start ? undefined : marksReached(gauge.meter, level).at(-1);
}

export function changeGauge(who: CharacterInPlay, { meter }: Gauge, changes: Partial<Gauge>): void {
  who.revise(GAUGES, (each) => (each.meter === meter ? { ...each, ...changes } : each));
}

/** Adds some amounts as one sum, and plays each mark that is reached anew, on account of the `source`. */
export function push(who: CharacterInPlay, gauge: Gauge, amounts: Amount[], source: Cause, reason: string): void {
  const { meter } = gauge;
  const before = levelOf(gauge, who.state);
  const rolled = amounts.map((amount) => rollSigned(amount, (sides) => who.roll(meter.name, sides)));
  const after = within(meter, before + rolled.reduce((sum, by) => sum + by, 0));
  const [had, has] = [marksReached(meter, before), marksReached(meter, after)];
  const isNewMark = had.at(-1) !== has.at(-1);
  if (after !== before)
    changeGauge(who, gauge, { moved: after - startOf(meter, who.state), wasHurt: gauge.wasHurt && !isNewMark });
  if (isNewMark) for (const condition of conditionsIn(has.at(-1)?.holds)) takeHold(who, condition);
  const dice = amounts.filter((amount) => typeof amount === "string").map(signedText);
  who.examine(dice.length > 0 ? `${reason} (${dice.join(" ")})` : reason, undefined, source.rule);

  for (const mark of has.filter((each) => !had.includes(each))) {
    if (who.dead) return;
    const title = `${meter.name} reaches ${mark.name}`;
    who.alert(`${who.name}'s ${title}`, who.cause);
    who.tell(RULE, title);
    if (!mark.first) continue;
    suffer(who, mark.first, { name: mark.name, origin: source.origin, rule: RULE }, title);
    // Its own wound does not break its hold.
    changeGauge(who, gauge, { wasHurt: false });
  }
}
