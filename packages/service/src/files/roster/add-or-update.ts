import { ABILITIES, aside, type Character, capitalized, ORDINARY_PROFILE, profileFields, words } from "@waybread/core";
import { campaign, conditionsText, folded, idFor, partiesAfield, sheet } from "@waybread/projections";
import { at, choiceOf, quoted, unreadable } from "../fault.ts";
import type { Commands, Plan } from "../plan.ts";
import { type CharacterRead, importQuery } from "../queries.ts";
import { keyOf } from "../table/grid.ts";
import { asChanges, differences, inWords } from "./differences.ts";
import type { ImportedCharacter } from "./imported-character.ts";
import { type Pairing, pairings, saidOf } from "./pairing.ts";

const IN_TOWN = ["town", "intown", "none"];
const ALREADY = "As they were when brought in";
const WOUNDS_STAY = "The wounds and exhaustion of those who are already here, since the ledger's stay";
const DECLINABLE = [...Object.keys(profileFields), "hp", "exhaustion"];
const STATE = choiceOf("state", "Hit points and exhaustion", { keep: "Keep the ledger's", take: "Take the file's" });
const HIT_DIE = choiceOf("hitDie", "Hit die, for those with none", importQuery.shape.hitDie.unwrap().options);

type Shown = Pick<CharacterRead, "status" | "differences" | "offered">;

/** Puts someone's values in the preview, as the import has left them. */
function show({ view, findings }: Plan, { inFile, match }: Pairing, id: string, shown: Shown): void {
  const { name, hp, maxHp, profile } = sheet(view, id);
  const { level, abilities } = profile;
  findings.characters.push({ name, inFile, pairedWith: match?.id ?? null, hp, maxHp, level, abilities, ...shown });
}

function remarkOnGaps({ findings, query }: Plan, { profile, lacksMaximum }: ImportedCharacter): void {
  const { name, abilities, level, hitDie } = profile;
  const missing = ABILITIES.filter((ability) => abilities?.[ability] === undefined);
  const scores = missing.length === ABILITIES.length ? "ability scores" : missing.join(", ").toUpperCase();
  if (lacksMaximum) findings.assumed.add("No maximum is given, so their present hit points are the maximum", name);
  if (missing.length > 0) findings.assumed.add(`No ${scores} given: ${ORDINARY_PROFILE.abilities.str}`, name);
  if (level === undefined) findings.assumed.add(`No level given: ${ORDINARY_PROFILE.level}`, name);
  if (hitDie !== undefined) return;
  findings.assumed.add(`No hit die given: ${query.hitDie ?? `d${ORDINARY_PROFILE.hitDie}`}`, name);
  findings.choices.add(HIT_DIE);
}

/** The id of the party with that name, null for town, or nothing if the campaign has no such party. */
function partyNamed({ view }: Plan, typed: string): string | null | undefined {
  const open = view.history.parties().filter(({ mergedInto }) => mergedInto === null);
  const known = open.find(({ id, name }) => [id, name].map(folded).includes(folded(typed)));
  return known?.id ?? (IN_TOWN.includes(keyOf(typed)) ? null : undefined);
}

/** Adds someone as hurt and as tired as the file has them. */
function* add(plan: Plan, row: Pairing, usualParty: string | null | undefined): Commands {
  const { query, findings } = plan;
  const { character } = row;
  const { place, profile, hp = profile.maxHp, exhaustion, party: named } = character;
  const { name, maxHp, hitDie = query.hitDie && Number(query.hitDie.slice(1)) } = profile;
  remarkOnGaps(plan, character);
  if (named !== undefined && partyNamed(plan, named) === undefined) {
    findings.assumed.add("A party that the campaign lacks is formed", named);
    yield plan.command(place, { type: "form-party", name: named });
  }
  const present = plan.view.history.characters();
  const id = idFor(name, (each) => present.some((other) => other.id === each));
  if (id !== idFor(name, () => false))
    findings.assumed.add("A name that is already taken is a second character", `${name} as ${id}`);

  const saves = Object.fromEntries(Object.entries(profile.saves ?? {}).filter(([, bonus]) => bonus !== null));
  const party = named === undefined ? usualParty : partyNamed(plan, named);
  const survival = profile.survival ?? undefined;
  yield plan.command(place, { type: "add-character", ...profile, saves, survival, hitDie, id, party });
  // The wound comes first, since exhaustion may lower the maximum that it is counted from.
  if (hp < maxHp) yield plan.command(place, { type: "damage", character: id, hp: maxHp - hp, note: ALREADY });
  if (hp > maxHp) findings.ignored.add("Hit points above the maximum", name);
  if (exhaustion && campaign(plan.view).commands.includes("adjust"))
    yield plan.command(place, { type: "adjust", character: id, exhaustion, note: ALREADY });
  else if (exhaustion) findings.ignored.add("Exhaustion, which these rules lack", name);
  show(plan, row, id, { status: row.maybe ? "unsure" : "new", differences: [], offered: [] });
}

/** Changes someone from today. Where they are is the ledger's to say, and so are their wounds unless the GM takes the file's. */
function* update(plan: Plan, row: Pairing, { id, profile, party }: Character): Commands {
  const { query, findings } = plan;
  const { character } = row;
  const declined = saidOf(query.decline, row) ?? [];
  const stray = declined.find((field) => !DECLINABLE.includes(field.split(".")[0] ?? ""));
  if (stray) unreadable(`There is no field ${quoted(stray)} to decline. Choose among ${DECLINABLE.join(", ")}.`);
  const offered: CharacterRead["offered"] = [];
  const isTaken = (field: string, text: string): boolean => {
    const isDeclined = declined.some((each) => `${field}.`.startsWith(`${each}.`));
    offered.push({ field, text, isDeclined });
    return !isDeclined;
  };
  const { place } = character;
  const before = sheet(plan.view, id);

  const edits = differences(profile, character).filter((each) => isTaken(each.path.join("."), inWords(each)));
  if (edits.length > 0) yield plan.command(place, { type: "edit-character", character: id, ...asChanges(edits) });

  const hasExhaustion = campaign(plan.view).commands.includes("adjust");
  // Exhaustion comes first, since it may lower the maximum.
  for (const figure of ["exhaustion", "hp"] as const) {
    const { [figure]: from, maxHp, conditions } = sheet(plan.view, id);
    const given = figure === "hp" || hasExhaustion ? character[figure] : undefined;
    const to = Math.min(given ?? from, figure === "hp" ? maxHp : Infinity);
    if (to === from) continue;
    if (conditions.includes("dead")) {
      findings.ignored.add("The hit points and exhaustion of the dead", profile.name);
      continue;
    }
    findings.choices.add(STATE);
    const entered = { character: id, note: ALREADY };
    if (query.state !== "take") findings.ignored.add(WOUNDS_STAY, profile.name);
    else if (figure === "exhaustion" && isTaken(figure, `Exhaustion ${from} → ${to}`))
      yield plan.command(place, { type: "adjust", ...entered, exhaustion: to - from });
    else if (figure === "hp" && isTaken(figure, `Hit points ${from} → ${to}`))
      yield plan.command(place, { type: to > from ? "heal" : "damage", ...entered, hp: Math.abs(to - from) });
  }

  const taken = offered.flatMap(({ text, isDeclined }) => (isDeclined ? [] : text));
  const follows = capitalized(conditionsText(before.conditions, sheet(plan.view, id).conditions)) || [];
  const status = taken.length > 0 ? "changed" : "unchanged";
  show(plan, row, id, { status, differences: taken.concat(follows), offered });
  if (character.party !== undefined && partyNamed(plan, character.party) !== party)
    findings.ignored.add("The party of those who are already here", profile.name);
}

export function* addOrUpdate(plan: Plan, imported: Iterable<ImportedCharacter>): Commands {
  const { view, query } = plan;
  const characters = [...imported];
  yield;
  const rows = pairings(characters, view.history, query);
  // Settled before anyone is added, since a second party with members would make it a question.
  const [only, another] = partiesAfield(view.history);
  const usualParty = query.town ? null : (query.party ?? (another ? undefined : only?.id));
  for (const row of rows) {
    yield* row.match ? update(plan, row, row.match) : add(plan, row, usualParty);
    yield;
  }
  // Only now, so that the refusal has the whole roster to choose in.
  const { character, inFile = "", maybe } = rows.find((row) => row.maybe) ?? {};
  if (character && maybe) {
    const who = words(maybe.profile.name, aside(maybe.id, maybe.condition.dead && "who is dead"));
    at(character.place, () => unreadable(`${quoted(inFile)} may be ${who}. Say who they are, or that they are new.`));
  }
  if (plan.places.length === 0) unreadable("Everyone in this roster is already here, with nothing to change.");
}
