import { ABILITIES, type Ability, LIMITS } from "@waybread/core";
import { at, quoted, unreadable } from "../../fault.ts";
import type { Findings } from "../../findings.ts";
import { oneLine } from "../../table/grid.ts";
import {
  appetiteOf,
  classNamed,
  creature,
  type ImportedCharacter,
  mainHitDie,
  refuseTooManyCharacters,
} from "../imported-character.ts";
import { dndBeyond } from "./dnd-beyond.ts";
import { foundry } from "./foundry.ts";
import { improvedInitiative, initiativeParty } from "./improved-initiative.ts";
import { pathbuilder } from "./pathbuilder.ts";
import { modifierOf, type ToolSheet } from "./tool.ts";

const TOOLS = [foundry, dndBeyond, pathbuilder, improvedInitiative];
const ENVELOPE_DEPTH = 4;
const NOBODY = "This holds no character from Foundry VTT (dnd5e), D&D Beyond, Pathbuilder or Improved Initiative.";

function characterFrom(sheet: ToolSheet, name: string, findings: Findings): Omit<ImportedCharacter, "place"> {
  const { usualMaxHp, extraMaxHp = 0, abilities, classes = [], saves, survival, id: [tool, id] = [] } = sheet;
  if (extraMaxHp) findings.assumed.add("The maximum is the one that holds for now", `${name}: usually ${usualMaxHp}`);
  if (sheet.temporaryHp) findings.ignored.add("Temporary hit points", name);
  // A bonus that is only the modifier is not written down, so that it follows the score.
  const unlessPlain = (total: number | null | undefined, ability: Ability): number | null =>
    total === modifierOf(abilities[ability] ?? 10) ? null : (total ?? null);
  const bonuses = ABILITIES.map((each) => [each === "wis" ? "will" : each, unlessPlain(saves?.[each], each)]);
  const dice = classes.flatMap(({ sides, count }) => (sides ? { sides, count } : []));
  const profile = {
    name,
    maxHp: usualMaxHp + extraMaxHp,
    abilities,
    level: sheet.level,
    class: classNamed(classes.map((each) => each.name)),
    sourceId: id ? `${tool}:${id}`.slice(0, LIMITS.nameLength) : undefined,
    hitDie: mainHitDie(dice, name, findings),
    appetite: appetiteOf(sheet.size, name, findings),
    saves: saves && Object.fromEntries(bonuses),
    survival: survival === undefined ? undefined : unlessPlain(survival, "wis"),
    castingAbility: sheet.castingAbility,
    ...(sheet.creatureDice !== undefined && creature(sheet.creatureDice, name, findings)),
  };
  return { profile, hp: sheet.hp ?? undefined, exhaustion: sheet.exhaustion ?? undefined };
}

/** The characters in another tool's export, whether it holds one, a list, or an envelope around either. */
export function toolCharacters(exported: unknown, findings: Findings): ImportedCharacter[] {
  const characters: ImportedCharacter[] = [];
  const search = (found: unknown, depth: number): void => {
    if (typeof found !== "object" || found === null || depth > ENVELOPE_DEPTH) return;
    const value = Object(found);
    const tool = TOOLS.find((each) => each.nameIn(value) !== undefined);
    if (tool) {
      findings.formats.add(tool.format);
      const name = oneLine(tool.nameIn(value) ?? "");
      const place = { label: quoted(name) };
      const character = at(place, () => characterFrom(tool.read(value, name, findings), name, findings));
      refuseTooManyCharacters(characters.push({ place, ...character }));
      return;
    }
    const party = Array.isArray(value) ? undefined : initiativeParty(value, findings);
    if (party?.length === 0) unreadable("This has Improved Initiative's monsters, but no player's character.");
    for (const part of party ?? Object.values(value)) search(part, depth + 1);
  };
  search(exported, 0);
  return characters.length > 0 ? characters : unreadable(NOBODY);
}
