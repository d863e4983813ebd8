import type { Named } from "@waybread/core";
import { folded, pick } from "@waybread/projections";
import { unlessRefused, unreadable } from "../fault.ts";
import { keyOf, oneLine } from "../table/grid.ts";

const EVERYONE = ["all", "everyone", "everybody", "party", "the party", "whole party", "the whole party", "we"];
const BETWEEN_NAMES = /( ?(?:[,;&+/]| and )(?: and)? ?)/;
/** As in "Bram, Son of Odo and Una". */
const PARTS_OF_A_NAME = 4;
const NAMES_LENGTH = 10_000;

function hasName({ id, name }: Named, typed: string): boolean {
  return id === typed || folded(name) === folded(typed);
}

/** Whether a cell means a party's living members, and not somebody who is called that. */
export function meansEveryone(all: readonly Named[], cell: string): boolean {
  const typed = oneLine(cell);
  return EVERYONE.includes(folded(typed)) && !all.some((each) => hasName(each, typed));
}

/** Cuts a list into names, but not inside somebody's own. */
function namesIn(typed: string, all: readonly Named[]): string[] {
  const known = new Map(all.filter(({ name }) => BETWEEN_NAMES.test(name)).map(({ name }) => [keyOf(name), name]));
  // Every other piece is what stood between two.
  const pieces = typed.split(BETWEEN_NAMES);
  const names: string[] = [];
  while (pieces.length > 0) {
    let length = 2 * PARTS_OF_A_NAME - 1;
    const whole = (): string | undefined => known.get(keyOf(pieces.slice(0, length).join("")));
    while (length > 1 && !(length <= pieces.length && whole())) length -= 2;
    names.push((length > 1 && whole()) || (pieces[0] ?? ""));
    pieces.splice(0, length + 1);
  }
  return names.filter(Boolean);
}

/** By id, name or first name; several with commas or "and". */
export function charactersNamed<Person extends Named>(all: readonly Person[], cell: string): Person[] {
  const typed = oneLine(cell.slice(0, NAMES_LENGTH));
  if (all.length === 0) unreadable("The campaign has no characters yet. Bring in the roster first.");
  const byId = all.find(({ id }) => id === typed);
  if (byId) return [byId];
  const isWhole = (name: string): boolean => all.some((each) => hasName(each, name));
  const one = (name: string): Person => {
    const [only, another] = all.filter((each) =>
      `${folded(each.name).replace(", ", " ")} `.startsWith(`${folded(name)} `),
    );
    if (only && !another && !isWhole(name)) return only;
    return pick("character", name.slice(0, 200), all, "impossible");
  };
  const names = isWhole(typed) ? [typed] : namesIn(typed, all);
  return [...new Set(names.length > 0 ? names : [typed])].map(one);
}

export function namesCharacters(all: readonly Named[], text: string): boolean {
  return meansEveryone(all, text) || unlessRefused(() => charactersNamed(all, text)) !== undefined;
}
