import * as z from "zod";
import { given } from "../../engine/action.ts";
import { ABILITIES, byAbility } from "../../model/abilities.ts";
import { amount, signedAmount, signedText } from "../../model/dice.ts";
import { byMeter, flag, labelled, whole } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { commas, counted, listed, words } from "../../model/wording.ts";

export const say = z.string().trim().min(1).max(LIMITS.sayLength).optional();

export const meterAmounts = byMeter(signedAmount);
export type MeterAmounts = z.output<typeof meterAmounts>;

export const outcomeSchema = z.strictObject({
  damage: labelled(amount(1).optional(), "Damage"),
  halved: flag("Halved", "Halves the damage, or the poison over time"),
  drain: flag("Drains", "The damage comes off the maximum too"),
  nonlethal: flag("Nonlethal", "It knocks out rather than kills, and heals by the hour afterwards"),
  heal: labelled(amount(1).optional(), "Healing"),
  exhaustion: labelled(whole(-6, 6).optional(), "Exhaustion", "Levels; a negative number takes away"),
  abilities: labelled(z.strictObject(byAbility(() => amount(1, 100).optional())).optional(), "Ability damage"),
  permanent: flag("Permanent", "The ability damage does not heal by itself"),
  untilRest: flag("Until a rest", "A short or long rest gives the ability damage back"),
  petrifying: flag("Petrifying", "Turns them to stone if DEX runs out"),
  levels: labelled(whole(-100, 100).optional(), "Levels drained", "A negative number restores them"),
  lethality: labelled(whole(1, 1_000).optional(), "Lethality", "Starts a poison over time"),
  meters: labelled(meterAmounts.optional(), "Meters", "Added to each; a minus takes away"),
  die: flag("Dies"),
  say: labelled(say, "Journal line", "For what only the table can apply"),
});
/** What a GM's own definition does to someone at one moment. */
export type Outcome = z.output<typeof outcomeSchema>;

/** By field: what is wrong with it, if anything. */
export function faultsOfOutcome(outcome: Outcome = {}): [field: string, problem: string | false | undefined][] {
  const { damage, lethality, abilities, halved, drain, nonlethal, permanent, untilRest, petrifying } = outcome;
  return Object.entries({
    halved: halved && given(damage, lethality) === 0 && "has no damage or poison to halve",
    drain: drain && (damage === undefined || nonlethal) && "can drain only with lethal damage",
    nonlethal: nonlethal && damage === undefined && "has no damage to make nonlethal",
    permanent: permanent && !abilities && "has no ability damage to make permanent",
    untilRest: untilRest && (!abilities || permanent) && "has no passing ability damage for a rest to give back",
    petrifying: petrifying && !abilities?.dex && "can petrify only with DEX damage",
  });
}

export function outcomeText(outcome: Outcome = {}): string {
  const { damage, halved, drain, nonlethal, heal, exhaustion, abilities, permanent, levels, lethality, die } = outcome;
  const lost = ABILITIES.flatMap((each) => (abilities?.[each] ? `${abilities[each]} ${each.toUpperCase()}` : []));
  const lasting = words(permanent && "for good", outcome.untilRest && "until a rest");
  return commas(
    damage &&
      words(halved && "half of", `${damage}`, nonlethal && "nonlethal", "damage", drain && "off the maximum too"),
    heal && `${heal} hit points back`,
    exhaustion && `${counted(Math.abs(exhaustion), "level")} of exhaustion${exhaustion < 0 ? " less" : ""}`,
    lost.length > 0 && words("lose", listed(lost), lasting, outcome.petrifying && "(stone at DEX 0)"),
    levels && `${counted(Math.abs(levels), "level")} ${levels > 0 ? "drained" : "restored"}`,
    lethality && words(`a poison of lethality ${lethality}`, halved && "(halved)"),
    ...Object.entries(outcome.meters ?? {}).map(([meter, by]) => `${meter.replaceAll("-", " ")} ${signedText(by)}`),
    die && "death",
    outcome.say && `“${outcome.say}”`,
  );
}

/** Reports a problem at a path, if there is one. */
export type Fault = (problem: string | false | undefined, ...path: (string | number)[]) => void;

/** For a problem of the whole definition or, with a `title` and a path, of one part of it. */
export function faultIn(context: z.RefinementCtx, title?: string, ...within: (string | number)[]): Fault {
  return (problem, ...path) => {
    if (problem) context.addIssue({ code: "custom", path: [...within, ...path], message: words(title, problem) });
  };
}
