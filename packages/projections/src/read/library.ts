import { type DefinitionKind, type Library, libraryOf, type Named } from "@waybread/core";
import { enteredIn } from "../journal/definitions.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import { pick } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";

export function library<Thing extends Named>(
  { history: { journal }, isGm }: Viewpoint,
  kind: DefinitionKind<Thing>,
): Library<Thing> {
  if (!isGm) throw new Refusal("forbidden", `Only a GM can read ${kind.noun}s.`);
  return libraryOf(kind, latestRules(journal), enteredIn(journal));
}

export function definitionCalled<Thing extends Named>(noun: string, among: Library<Thing>, typed: string): Thing {
  const unused = among.starters.filter(({ id }) => !among.definitions.some((each) => each.id === id));
  return pick(noun, typed, [...among.definitions, ...unused], "unknown");
}
