import { type Character, changed } from "../../model/character.ts";
import type { Provision } from "../../model/party.ts";
import { arrowsOf } from "../hazard-definition/exits.ts";
import { CASES, type Case, changedCase, NEVER } from "./case.ts";

function atWorst(current: Case, provision: Provision): Case | [] {
  const { stages } = current.hazard;
  const need = (place: number): number => stages[place]?.holds?.needs?.[provision] ?? 1;
  if (stages.every((_, place) => need(place) === 1)) return current;
  const arrows = arrowsOf(stages);
  const after = (place: number): number[] => arrows.flatMap(({ from, to }) => (from === place ? to : []));
  const ahead = new Set(after(current.stage));
  for (const place of ahead) for (const further of after(place)) ahead.add(further);
  if ([...ahead].every((place) => need(place) <= 1) && need(current.stage) >= 1) return current;
  const stage = [...ahead].reduce((worst, place) => (need(place) > need(worst) ? place : worst), current.stage);
  return need(stage) > 1 ? changedCase(current, { stage, stageEnds: NEVER }) : [];
}

/** With each hazard held at the neediest stage that it can still reach, so that a count of days is never too high. */
export function atTheirNeediest(character: Character, provision: Provision): Character {
  if (character.rules.revision < 3 || CASES.of(character).length === 0) return character;
  const cases = CASES.of(character).flatMap((each) => atWorst(each, provision));
  return changed(character, { mechanics: CASES.in(character.mechanics, cases) });
}
