import { clipped, LIMITS } from "@waybread/core";
import { folded, Refusal, refuse } from "@waybread/projections";

export interface ListedPlayer {
  readonly name: string;
  /** Their ids. */
  readonly characters: readonly string[];
}

/** What stands between a player and their characters, the least ambiguous first. */
const DIVIDERS: readonly RegExp[] = [/\t/, /:/, /\s[-–—=]\s|\splays\s/, /\((?=[^(]*\)$)/, /[,;]/];
const BETWEEN_CHARACTERS = /[\t,;&/]|\sand\s/;
const BULLET = /^ *([-*•]|\d+[.)])\s+/;
const HEADING = /^(players?|names?)$/i;
const FAULTS_SHOWN = 10;

function unquoted(text: string): string {
  return text.replaceAll(/^ ?"|"$/g, "").trim();
}

function divided(line: string): [player: string, characters: string] {
  const found = DIVIDERS.map((divider) => divider.exec(line)).find(Boolean);
  if (!found) return [unquoted(line), ""];
  const rest = line.slice(found.index + found[0].length);
  return [unquoted(line.slice(0, found.index)), unquoted(found[0] === "(" ? rest.slice(0, -1) : rest)];
}

/** A name may itself hold a comma or an "and", so the whole text is tried first. */
function charactersIn(text: string, idOf: (typed: string) => string): string[] {
  if (text === "") return [];
  try {
    return [idOf(text)];
  } catch {
    return text.split(BETWEEN_CHARACTERS).map(unquoted).filter(Boolean).map(idOf);
  }
}

/**
 * Reads a list with a line for each player, as typed (`Sam: Jepper, Ada`) or as copied from a spreadsheet.
 * `idOf` refuses a character who is not there. Every line at fault is named at once.
 */
export function readPlayerList(text: string, idOf: (typed: string) => string): ListedPlayer[] {
  const players = new Map<string, ListedPlayer>();
  const faults: string[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [name, theirs] = divided(line.trimEnd().replace(BULLET, ""));
    if ((name === "" && theirs === "") || (players.size === 0 && HEADING.test(name))) continue;
    try {
      if (name === "") refuse("The player's name is missing.");
      if (name.length > LIMITS.nameLength) refuse(`"${clipped(name, 30)}" is too long for a name.`);
      const earlier = players.get(folded(name));
      const characters = new Set([...(earlier?.characters ?? []), ...charactersIn(theirs, idOf)]);
      players.set(folded(name), { name: earlier?.name ?? name, characters: [...characters] });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (faults.push(`Line ${index + 1}: ${error.message}`) === FAULTS_SHOWN) break;
    }
  }
  if (faults.length > 0) refuse(`Nobody was invited. ${faults.join(" ")}`);
  if (players.size === 0) refuse('The list is empty. Give each player a line, such as "Sam: Jepper, Ada".');
  return [...players.values()];
}
