import type { Character } from "../character.ts";
import { Condition } from "../conditions/condition.ts";
import { findings } from "./harms.ts";
import type { Finding } from "./rule-system.ts";

/** Whether what a finding brings holds in one condition and not in another. */
function holdsOnlyIn({ symptom }: Finding, one: Condition, other: Condition): boolean {
  return Condition.WELL.after(symptom).names.some((name) => name !== "conscious" && one.is(name) && !other.is(name));
}

/** Why a condition is no longer what it `was`, in the words of the rules that brought or lifted it. */
export function grounds(lastExamined: Character, was: Condition, now: Character): string {
  const { condition } = now;
  const brought = findings(now).filter((finding) => holdsOnlyIn(finding, condition, was));
  const lifted = condition.dead ? [] : findings(lastExamined).filter((finding) => holdsOnlyIn(finding, was, condition));
  // A symptom that a graver one now hides has not lifted, and its number has not moved.
  const moved = lifted.flatMap(({ reason, restate }) => (restate && restate(now) !== reason ? restate(now) : []));
  const reasons = new Set([...moved, ...brought.map(({ reason }) => reason)]);
  // All that ends without a rule to say so is what lasts for a day.
  return [...reasons].join("; ") || "A new day";
}
