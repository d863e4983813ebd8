import { ABILITIES, LIMITS, ORDINARY_PROFILE } from "@waybread/core";
import { campaign, folded, idFor } from "@waybread/projections";
import { choiceOf, tooLarge } from "../fault.ts";
import type { Plan } from "../plan.ts";
import { importQuery } from "../queries.ts";
import { keyOf } from "../table/grid.ts";
import type { Recruit } from "./recruit.ts";

const IN_TOWN = ["town", "intown", "none"];
const ALREADY = "As they were when brought in";

function remarkOnGaps({ findings, query }: Plan, { profile }: Recruit): void {
  const { name, abilities, level, hitDie } = profile;
  const missing = ABILITIES.filter((ability) => abilities?.[ability] === undefined);
  const scores = missing.length === ABILITIES.length ? "ability scores" : missing.join(", ").toUpperCase();
  if (missing.length > 0) findings.assumed.add(`No ${scores} given: ${ORDINARY_PROFILE.abilities.str}`, name);
  if (level === undefined) findings.assumed.add(`No level given: ${ORDINARY_PROFILE.level}`, name);
  if (hitDie === undefined)
    findings.assumed.add(`No hit die given: ${query.hitDie ?? `d${ORDINARY_PROFILE.hitDie}`}`, name);
}

/** Returns what gives a recruit's party, or null for town, forming any that the campaign lacks. */
function partyFinder(plan: Plan): (recruit: Recruit) => string | null | undefined {
  const { view, query, findings } = plan;
  const parties = view.history.parties();
  const taken = new Set(parties.map(({ id }) => id));
  const open = parties.filter(({ mergedInto }) => mergedInto === null);
  const known = new Map(open.flatMap(({ id, name }) => [[folded(name), id] as const, [folded(id), id] as const]));
  // Settled before anyone is added, since a second party with members would make it a question.
  const [only, another] = open.filter(({ members }) => members.length > 0);
  const usual = query.town ? null : (query.party ?? (another ? undefined : (only ?? open[0])?.id));

  return ({ party: name, spot }) => {
    if (name === undefined) return usual;
    const existing = known.get(folded(name));
    if (existing !== undefined || IN_TOWN.includes(keyOf(name))) return existing ?? null;
    const id = idFor(name, (each) => taken.has(each));
    taken.add(id);
    known.set(folded(name), id);
    findings.assumed.add("A party that the campaign lacks is formed", name);
    plan.add(spot, { type: "form-party", id, name });
    return id;
  };
}

/** Adds each recruit, as hurt and as tired as the file has them. */
export function enlist(plan: Plan, recruits: readonly Recruit[]): void {
  const { view, query, findings } = plan;
  if (recruits.length > LIMITS.characters) tooLarge(`A roster can have at most ${LIMITS.characters} characters.`);
  const present = view.history.characters();
  const ids = new Set(present.map(({ id }) => id));
  const names = new Set(present.map(({ profile }) => folded(profile.name)));
  const hasExhaustion = campaign(view).commands.includes("adjust");
  const partyOf = partyFinder(plan);
  const usualDie = query.hitDie && Number(query.hitDie.slice(1));

  for (const recruit of recruits) {
    const { spot, profile, hp = profile.maxHp, exhaustion } = recruit;
    const { name, maxHp, hitDie = usualDie } = profile;
    const id = idFor(name, (each) => ids.has(each));
    if (names.has(folded(name)))
      findings.assumed.add("A name that is already taken is a second character", `${name} as ${id}`);
    ids.add(id);
    names.add(folded(name));
    remarkOnGaps(plan, recruit);

    plan.add(spot, { type: "add-character", ...profile, hitDie, id, party: partyOf(recruit) });
    // The wound comes first, since exhaustion may lower the maximum that it is counted from.
    if (hp < maxHp) plan.add(spot, { type: "damage", character: id, hp: maxHp - hp, note: ALREADY });
    if (exhaustion && hasExhaustion) plan.add(spot, { type: "adjust", character: id, exhaustion, note: ALREADY });
    else if (exhaustion) findings.ignored.add("Exhaustion, which these rules lack", name);
    if (hp > maxHp) findings.ignored.add("Hit points above the maximum", name);
  }
  if (recruits.every(({ profile }) => profile.hitDie !== undefined)) return;
  const dice = importQuery.shape.hitDie.unwrap().options.map((die) => [die, die]);
  findings.choices.push(choiceOf("hitDie", "Hit die, for those with none", Object.fromEntries(dice)));
}
