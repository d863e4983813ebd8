import { ABILITIES, LIMITS } from "@waybread/core";
import type { TextFile } from "../contents.ts";
import { at, quoted, tooLarge, unreadable } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { splitFrontMatter, withoutWikilinks } from "../formats/markdown.ts";
import { FILE_LIMITS } from "../queries.ts";
import { keyOf, oneLine, unfenced } from "../table/grid.ts";
import { type ByField, Row } from "../table/row.ts";
import { saysSecret } from "../table/secrecy.ts";
import { SecretScope } from "../table/secret-page.ts";
import { ROSTER_TABLE, type RosterField } from "./columns.ts";

const LINE_LENGTH = 1_000;
const EXAMPLE = 'Write one character a line, such as "Maren, level 4, 31 hp, CON 15".';

const LABELLED = ["maxHp", "hp", ...ABILITIES, "level", "exhaustion"] as const;
const LABELS = new Map<string, RosterField | null>([
  ...LABELLED.flatMap((field) => ROSTER_TABLE.fields[field].headers.map((key) => [key, field] as const)),
  ["ac", null],
]);
// Somebody may well be called Max or Lev, but the first word is always a name.
const LABEL = `max(?:imum)?\\.? (?:hp|hit points)|hit points|${[...LABELS.keys()].join("|")}`;
const CLASS =
  "artificer|assassin|barbarian|bard|cleric|druid|dwarf|elf|fighter|halfling|illusionist|mage|magic.user|monk|paladin|priest|ranger|rogue|sorcerer|thief|warlock|wizard";
const VALUE = String.raw`\d+(?: ?/ ?\d+)?`;

/** Read from left to right, so that "12 hp 16 STR" and "HP 12 STR 16" both come out right. */
const FACT = new RegExp(
  [
    String.raw`(?:(?:hd|hit di[ec]e?):? )?(?<die>\d*d\d+)`,
    String.raw`(?<label>${LABEL})\.? ?[:=]? ?(?<value>${VALUE})(?: ?\([+-]\d+\))?`,
    `(?<before>${VALUE})(?:st|nd|rd|th)?[ -]?(?<after>${LABEL})`,
    String.raw`(?<className>${CLASS}) (?<classLevel>\d+)(?!\d| ?/ ?\d| ?(?:${LABEL})(?!\p{L}| ?[:=]? ?\d))`,
    `(?<bare>${VALUE})`,
  ]
    .map((each) => String.raw`(?<![\p{L}\p{N}]|^)${each}(?![\p{L}\p{N}])`)
    .join("|"),
  "giu",
);
const SEPARATOR = /[,;:(|]| [-–—] /;

type Facts = ByField<RosterField>;

/** Numbers without a word can only be the hit points, or the six scores. */
function placeBareNumbers(facts: Facts, bare: readonly string[], line: string, { assumed }: Findings): void {
  if (bare.length === 1 && !facts.hp && !facts.maxHp) {
    facts.hp = bare[0] ?? "";
    assumed.add("A number by itself is the hit points", line);
  } else if (bare.length === ABILITIES.length && ABILITIES.every((ability) => !facts[ability])) {
    for (const [index, ability] of ABILITIES.entries()) facts[ability] = bare[index] ?? "";
    assumed.add("Six numbers are STR, DEX, CON, INT, WIS and CHA, in that order", line);
  } else if (bare.length > 0) unreadable(`What ${bare.length > 1 ? "are" : "is"} ${bare.join(", ")}? ${EXAMPLE}`);
}

function factsIn(text: string, line: string, findings: Findings): Facts {
  const matches = [...text.matchAll(FACT)];
  const separator = text.search(SEPARATOR);
  // In "Guard 2, 11 hp" the first number is part of the name.
  const [first] = matches;
  if (first?.groups?.bare && first.index + first[0].length === separator && /\d ?hp|hp\W*\d/i.test(text))
    matches.shift();
  const nameEnd = Math.min(matches[0]?.index ?? text.length, separator < 0 ? text.length : separator);
  const name = text.slice(0, nameEnd).replace(/\s+(?:the|has|with|[-=])\s*$/i, "");
  const facts: Facts = { name: name.trim() };

  const bare: string[] = [];
  for (const { groups: { die, label, value, before, after, className, classLevel, bare: number } = {} } of matches) {
    const field = die ? "hitDie" : LABELS.get(keyOf(label ?? after ?? ""));
    if (number) bare.push(number);
    else if (classLevel) facts.class = `${facts.class ?? ""} / ${className} ${classLevel}`;
    else if (!field) findings.ignored.add("Armour class");
    else if (facts[field]) unreadable(`It gives ${ROSTER_TABLE.fields[field].title} twice. ${EXAMPLE}`);
    else facts[field] = die ?? value ?? before ?? "";
  }
  placeBareNumbers(facts, bare, line, findings);
  if (!facts.name || !(facts.hp || facts.maxHp)) unreadable(`${quoted(text)} needs a name and hit points. ${EXAMPLE}`);

  const rest = text.replace(FACT, (fact) => " ".repeat(fact.length)).slice(nameEnd);
  if (/\d/.test(rest) || /[-−.]\d/.test(text.slice(nameEnd)))
    unreadable(`${quoted(text)} has a number that is not plain and whole. ${EXAMPLE}`);
  for (const word of rest.match(/\p{L}[\p{L}'-]*/gu) ?? []) {
    if (word.toLowerCase() === "mount") facts.mount = "yes";
    else if (LABELS.has(keyOf(word))) unreadable(`${quoted(word)} has no number. ${EXAMPLE}`);
    else findings.ignored.add("Words that are not read", word);
  }
  return facts;
}

/** Whether at least half of a page's lines give hit points, which those of prose do not. */
export function looksLikeList(page: string): boolean {
  const lines = splitFrontMatter(page)
    .body.split("\n", FILE_LIMITS.rows)
    .filter((line) => /^[^#]*\p{L}/u.test(line.slice(0, LINE_LENGTH)));
  const withHp = lines.filter((line) => /\d ?(?:hp|hit points)\b|\b(?:hp|hit points)\W{0,3}\d/i.test(line));
  return withHp.length > 0 && withHp.length * 2 >= lines.length;
}

/** A list as a GM would jot it down: "- Maren, fighter 4, 20/31 hp, CON 15". */
export function typedList({ text, label }: TextFile, findings: Findings): Row<RosterField>[] {
  findings.formats.add("a typed list");
  const lines = unfenced(withoutWikilinks(splitFrontMatter(text).body)).split("\n", FILE_LIMITS.rows + 1);
  if (lines.length > FILE_LIMITS.rows || lines.filter((line) => line.trim()).length > LIMITS.characters)
    tooLarge(`A list can have at most ${LIMITS.characters} lines.`);
  const scope = new SecretScope(text);
  const rows = lines.flatMap((typed, index) => {
    if (typed.trim() === "") return [];
    const number = index + 1;
    const line = oneLine(typed.replaceAll("\t", ", ").replaceAll("**", "")).replace(/^(?:[-*•–]|\d+[.)]) /, "");
    const isSecret = scope.line(line);
    if (/^#|:$|^[-=_%]*$/.test(line)) {
      findings.ignored.add("Headings", `line ${number}`);
      return [];
    }
    const facts = at({ label: `Line ${number}`, row: number }, () =>
      line.length > LINE_LENGTH ? unreadable(`It is too long. ${EXAMPLE}`) : factsIn(line, `line ${number}`, findings),
    );
    if (isSecret || saysSecret(line)) facts.secret = "yes";
    return [Row.ofLine(label, number, facts)];
  });
  return rows.length > 0 ? rows : unreadable(`There is nobody in this list. ${EXAMPLE}`);
}
