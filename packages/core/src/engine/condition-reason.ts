import type { Character } from "../model/character.ts";
import { Condition } from "../model/conditions/condition.ts";
import type { Finding, SheetReader } from "./sheet-reader.ts";

/** Whether what a finding brings holds in one condition and not in another. */
function holdsOnlyIn({ condition }: Finding, one: Condition, other: Condition): boolean {
  return Condition.WELL.given([condition]).names.some(
    (name) => name !== "conscious" && one.is(name) && !other.is(name),
  );
}

/** Why a condition is no longer what it `was`, in the words of the rules that brought or lifted it. */
export function conditionReason(reader: SheetReader, lastExamined: Character, was: Condition, now: Character): string {
  const { condition } = now;
  const brought = reader.findings(now).filter((finding) => holdsOnlyIn(finding, condition, was));
  const earlier = condition.dead ? [] : reader.findings(lastExamined);
  const lifted = earlier.filter((finding) => holdsOnlyIn(finding, was, condition));
  // A finding that a graver one now hides has not lifted, and its number has not moved.
  const moved = lifted.flatMap(({ reason, restate }) => (restate && restate(now) !== reason ? restate(now) : []));
  const reasons = new Set([...moved, ...brought.map(({ reason }) => reason)]);
  // All that ends without a rule to say so is what lasts for a day.
  return [...reasons].join("; ") || "A new day";
}
