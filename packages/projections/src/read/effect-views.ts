import { type Effect, RULEBOOK } from "@waybread/core";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { EffectView } from "../views/journal-view.ts";
import { differences, textOf } from "./figures.ts";

/** Whether a secret is behind an effect, or would be named by it. */
export function isUnexplained(view: Viewpoint, { event, cause, rule, before, after }: Effect): boolean {
  if (view.isGm) return false;
  const namesASecret =
    rule === "condition" &&
    [before, after].flatMap((each) => RULEBOOK.findings(each)).some((found) => view.hidesFinding(found));
  return namesASecret || view.hidesId(cause) || (event !== undefined && !view.shows(event));
}

/** Nothing if the viewer would see no trace of it. */
export function viewOfEffect(view: Viewpoint, effect: Effect): EffectView | undefined {
  const { day, rule, reason, event, cause, rolls, before, after } = effect;
  const found = differences(view, before, after);
  const character = after.id;
  const { name } = after.profile;
  if (isUnexplained(view, effect)) {
    const sentence = `Unexplained: ${textOf(found)}`;
    return found.length > 0
      ? { character, name, day, differences: found, rule: "unexplained", sentence, rolls: [] }
      : undefined;
  }
  if (found.length === 0 && rolls.length === 0 && !effect.told) return undefined;
  const sentence = found.length > 0 ? `${reason}: ${textOf(found)}` : reason;
  return { character, name, day, differences: found, rule, sentence, event: event?.id, cause, rolls: [...rolls] };
}

export function viewsOfEffects(view: Viewpoint, effects: readonly Effect[]): EffectView[] {
  return effects.map((effect) => viewOfEffect(view, effect)).filter((shown) => shown !== undefined);
}
