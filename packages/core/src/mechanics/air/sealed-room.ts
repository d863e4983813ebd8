import * as z from "zod";
import { partyAction } from "../../engine/action.ts";
import { type DayState, deserted } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { decimal, labelled, whole } from "../../model/fields.ts";
import { appetiteFor } from "../../model/needs.ts";
import { DAY_SECONDS, HOUR_SECONDS, type Party } from "../../model/party.ts";
import { setting, type ValuesOf } from "../../model/rules.ts";
import { StateField } from "../../model/state-field.ts";
import { counted } from "../../model/wording.ts";
import { BREATH, loseBreath, needsAir, regainBreath } from "./breath.ts";

const settings = { airCubicFeet: setting(whole(1, 100_000), 1_000, "Cubic feet of air a day") };
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

/** How long the air would last one adult, or null unless sealed in. */
export const AIR_SECONDS = new StateField<number | null>("air-seconds", null);

function breathers(members: readonly Character[]): number {
  return members.filter(needsAir).reduce((sum, member) => sum + appetiteFor(member, "air"), 0);
}

/** How long the air lasts those inside: for ever, if they are not sealed in. */
function secondsOfAir(party: Party, members: readonly Character[]): number {
  const air = AIR_SECONDS.of(party);
  const adults = air === null ? 0 : breathers(members);
  return adults === 0 ? Number.POSITIVE_INFINITY : Math.ceil((air ?? 0) / adults);
}

/** To a tenth. */
function airHours(party: Party, members: readonly Character[]): number | null {
  const [air, lasts] = [AIR_SECONDS.of(party), secondsOfAir(party, members)];
  return air === null ? null : Math.floor((Number.isFinite(lasts) ? lasts : air) / (HOUR_SECONDS / 10)) / 10;
}

function smother(dayState: DayState, party: Party): void {
  if (AIR_SECONDS.of(party) !== 0) return;
  const stifled = dayState.living(party).filter((who) => !who.get(BREATH) && needsAir(who.state));
  if (stifled.length > 0) dayState.report("The air has run out", { stops: "always" });
  for (const who of stifled) {
    loseBreath(who, {});
    who.examine("The air runs out", undefined, "air");
  }
}

const seal = partyAction({
  command: "seal",
  event: "sealed",
  title: "Seal in",
  description: "Shut the party in with only so much air",
  example: { cubicFeet: 1000 },
  group: "air",
  fields: { cubicFeet: labelled(decimal(1), "Cubic feet", "A ten-foot cube is 1,000") },
  isNeedless: (party) => AIR_SECONDS.of(party) !== null,
  sentence: ({ cubicFeet }, { party }) => `${party} is sealed in with ${cubicFeet} cubic feet of air`,
  play(party, { cubicFeet }, dayState) {
    if (AIR_SECONDS.of(party) !== null) return `${party.name} is already sealed in.`;
    const rules = dayState.rulesOf(party);
    if (!rules) return deserted(party);
    dayState.set(party, AIR_SECONDS, (cubicFeet * DAY_SECONDS) / rules.airCubicFeet);
  },
});

const unseal = partyAction({
  command: "unseal",
  event: "unsealed",
  description: "Let the air back in",
  group: "air",
  isNeedless: (party) => AIR_SECONDS.of(party) === null,
  sentence: (_, { party }) => `${party} is no longer sealed in`,
  play(party, _, dayState) {
    const air = AIR_SECONDS.of(party);
    if (air === null) return `${party.name} is not sealed in.`;
    dayState.set(party, AIR_SECONDS, null);
    if (air > 0) return;
    for (const who of dayState.living(party)) if (who.get(BREATH)) regainBreath(who);
  },
});

export const sealedRoom = {
  settings,
  actions: [seal, unseal],
  underWay(party, members) {
    const hours = airHours(party, members);
    if (hours === null) return undefined;
    const air = AIR_SECONDS.of(party) === 0 ? "no air" : `air for ${counted(hours, "hour")}`;
    return { text: `Sealed in, with ${air}`, pace: "hours", command: unseal.commandType };
  },
  party: {
    spend(dayState, party, seconds) {
      const air = AIR_SECONDS.of(party);
      if (air === null) return seconds;
      const members = dayState.livingStates(party);
      const lasted = Math.min(seconds, secondsOfAir(party, members));
      dayState.set(party, AIR_SECONDS, Math.max(0, air - lasted * breathers(members)));
      return lasted;
    },
    haltsIn: secondsOfAir,
    forbidMoves: (party) =>
      party.revision >= 2 && AIR_SECONDS.of(party) !== null
        ? `${party.name} is sealed in, so nobody can come or go. Unseal the party first.`
        : undefined,
    runOut: smother,
    endDay: smother,
    comeHome: (dayState, party) => dayState.set(party, AIR_SECONDS, null),
  },
  partyView: {
    airHours: partyField(z.number().nullable().describe("null unless sealed in"), airHours),
  },
} satisfies Mechanic;
