// The page still reads these, until it takes them from the sheets and the commands' schemas.
import { dieSize } from "./mechanics/hunger-die/die.ts";
import type { Character } from "./model/character.ts";
import { RULEBOOK } from "./rulebook.ts";

type Choices<Name extends string> = Record<Name, { title: string; summary: string }>;
export const SYSTEMS = RULEBOOK.systems as Record<"air" | "sustenance", Choices<string>>;
export const FIELD_NEEDS: Readonly<Record<string, string>> = Object.assign(
  {},
  ...RULEBOOK.actions.map((each) => each.fieldsNeed),
);
export const hungerDieSize = (sheet: Pick<Character, "profile">): number => dieSize(sheet as Character);
