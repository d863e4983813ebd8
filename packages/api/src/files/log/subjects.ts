import type { Character } from "@waybread/core";
import { characterCalled, folded, type History, type Viewpoint } from "@waybread/projections";
import { unlessRefused, unreadable } from "../fault.ts";
import { oneLine } from "../table/grid.ts";

const EVERYONE = ["all", "everyone", "everybody", "party", "the party", "whole party", "the whole party", "we"];
const BETWEEN_NAMES = / ?(?:[,;&+/]| and )(?: and)? ?/;
const NAMES_LENGTH = 10_000;

function hasName(character: Character, typed: string): boolean {
  return character.id === typed || folded(character.profile.name) === folded(typed);
}

/** Whether a cell means a party's living members, and not somebody who is called that. */
export function meansEveryone(history: History, cell: string): boolean {
  const typed = oneLine(cell);
  return EVERYONE.includes(folded(typed)) && !history.characters().some((each) => hasName(each, typed));
}

/** By id, name or first name; several with commas or "and". */
export function charactersNamed(history: History, cell: string): Character[] {
  const typed = oneLine(cell.slice(0, NAMES_LENGTH));
  const all = history.characters();
  if (all.length === 0) unreadable("The campaign has no characters yet. Bring in the roster first.");
  const byId = all.find(({ id }) => id === typed);
  if (byId) return [byId];
  const isWhole = (name: string): boolean => all.some((each) => hasName(each, name));
  const one = (name: string): Character => {
    const [only, another] = all.filter(({ profile }) => `${folded(profile.name)} `.startsWith(`${folded(name)} `));
    return only && !another && !isWhole(name) ? only : characterCalled(history, name.slice(0, 200));
  };
  const names = isWhole(typed) ? [typed] : typed.split(BETWEEN_NAMES).filter(Boolean);
  return (names.length > 0 ? names : [typed]).map(one);
}

export function namesCharacters({ history }: Viewpoint, text: string): boolean {
  return meansEveryone(history, text) || unlessRefused(() => charactersNamed(history, text)) !== undefined;
}
