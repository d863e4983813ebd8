import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { DayState, Impossible } from "../../engine/day-state.ts";
import { isCalled } from "../../engine/definitions.ts";
import { DAY_SECONDS } from "../../model/party.ts";
import { tooMany } from "../afflictions/affliction.ts";
import { featureNeeded, type Hazard } from "../hazard-definition/definition.ts";
import { NIGHT } from "../hazard-definition/stage.ts";
import { CASES, type Case, changeCase, NEVER, RULE, type Timer } from "./case.ts";
import type { Exposure } from "./course.ts";
import { startCase, timerFor } from "./course.ts";

function lengthOf(who: CharacterInPlay, { hazard, origin, for: length }: Exposure): Timer {
  let ends: Timer = NEVER;
  who.because(origin, "exposure", () => {
    ends = timerFor(who, `length of ${hazard.name}`, length);
  });
  return ends;
}

/** Weather that is running lasts until the later of the two ends. Returns whether that is the new one. */
function prolong(who: CharacterInPlay, running: Case, exposure: Exposure): boolean {
  if (who.rules.revision < 3 || running.hazard.kind !== "environment") return false;
  const ends = lengthOf(who, exposure);
  const tonight = DAY_SECONDS - (who.party?.secondsSinceDawn ?? 0);
  const isLater =
    (ends === NIGHT ? tonight : ends) > (running.ends === NIGHT ? tonight : running.ends + running.paused);
  if (isLater) changeCase(who, running.origin, { ends: ends === NIGHT ? ends : ends - running.paused });
  who.explain(RULE, `${running.hazard.name} lasts ${isLater ? "longer" : "no longer"}`, running.origin);
  return isLater;
}

/** An exposure that the GM entered is marked, and not refused, since it may be one of a whole party's. */
function doNothing(dayState: DayState, why: string, cause: string): void {
  if (dayState.moment.event?.type === "exposed") dayState.report(why, { cause, noEffect: true });
}

export function exposeTo(dayState: DayState, who: CharacterInPlay, exposure: Exposure): Impossible {
  const { hazard, origin } = exposure;
  const feature = featureNeeded(hazard);
  const lack = feature && dayState.rulebook.lacks(who.rules, feature);
  if (lack) return `${hazard.name} needs ${feature}. ${lack}`;
  if (who.state.condition.petrified) return `${who.name} is stone.`;
  const isImmune = who.state.profile.immuneTo?.some((typed) => isCalled(hazard, typed));
  if (isImmune) return doNothing(dayState, `${who.name} is immune to ${hazard.name}.`, origin);
  const runsSideBySide = hazard.kind === "poison" || hazard.stacks;
  const running = runsSideBySide ? undefined : who.get(CASES).find((each) => each.hazard.id === hazard.id);
  if (!running)
    return tooMany(who, who.get(CASES).length + 1, "hazards") ?? startCase(who, exposure, lengthOf(who, exposure));
  if (!prolong(who, running, exposure)) doNothing(dayState, `${who.name} already has ${hazard.name}.`, running.origin);
}

/** Otherwise one End day in the cold would kill a whole party. */
export const USUAL_WEATHER = "8 hours";

export function usualLength({ kind }: Hazard): string | undefined {
  return kind === "environment" ? USUAL_WEATHER : undefined;
}
