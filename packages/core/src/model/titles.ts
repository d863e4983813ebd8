import { ABILITIES } from "./abilities.ts";
import { capitalized } from "./wording.ts";

const TITLES: ReadonlyMap<string, string> = new Map([
  ...[...ABILITIES, "gm"].map((word): [string, string] => [word, word.toUpperCase()]),
  ["will", "WIS"],
  ["found", "Off the land"],
  ["party", "As the party"],
  ["their-own", "Their own wounds, lights and more"],
  ["hp-and-abilities", "Hit points and abilities"],
  ["hp", "Hit points"],
  ["maxHp", "Maximum hit points"],
]);

/** One of the ledger's own words, as a GM reads it. */
export function choiceTitle(word: string): string {
  return TITLES.get(word) ?? capitalized(word.replaceAll("-", " "));
}
