import { at, type FilePlace, quoted, unreadable } from "../fault.ts";
import { keyOf, yesOrNoIn } from "./grid.ts";
import type { Row } from "./row.ts";

const KEEPER = "(?:gm|dm|game ?master|dungeon ?master|referee)";
const SECRET = `secrets?|hidden|private|spoilers?|confidential|${KEEPER}s?[ _-]?(?:eyes[ _-]?)?only|not for players`;
const OPEN =
  "public|visib(?:le|ility)|reveal(?:ed)?|shown?|shared?|audience|known to|seen by|players? (?:can )?(?:knows?|sees?)|for players|player facing";

const SECRET_HEADER = new RegExp(
  `\\b(?:${SECRET}|secrecy|privacy|hide|${KEEPER}s?|(?:not |non ?|un|in)(?:${OPEN}))\\b|secret`,
);
const OPEN_HEADER = new RegExp(`\\b(?:${OPEN})\\b`);
const SECRET_WORD = new RegExp(`^(?:${SECRET}|${KEEPER}s?|🔒)$`, "i");
const OPEN_WORDS = "public open visible shown revealed shared player players party all everyone everybody".split(" ");

const LABEL = `(?:${SECRET}|${KEEPER}(?:'?s)?(?: (?:notes?|secrets?|info))?|secret notes?)`;
const ONLY_LABEL = new RegExp(`^\\W{0,9}${LABEL}\\W{0,9}$`, "i");
/** "GM only: …", "… (secret)", "… #secret", "…, secret", an Obsidian callout and a Discord spoiler. */
const MARKED_TEXT = new RegExp(
  [
    `(?:^|[.!?] )${LABEL}(?: ?[:–—]| - )`,
    `[([]!?${LABEL} ?(?:[)\\]:]|$)`,
    `(?:^|\\s)#${LABEL}(?![\\p{L}\\p{N}])`,
    `(?:^|[,;\\t] ?|[.–—-] )(?:${SECRET})[.!]?$`,
    String.raw`\|\|[^|]+\|\|`,
  ].join("|"),
  "imu",
);

const ONLY_SECRETS = new RegExp(
  [
    `\\b(?:${KEEPER}(?: ?s)? ?(?:(?:eyes )?only|notes?|secrets?|info)|(?:not for|no|from) (?:the )?players|spoilers?|confidential)\\b`,
    `^[\\d ]*(?:(?:top |session \\d+ |for (?:the )?)?(?:${SECRET}|${KEEPER}s?))(?: (?:notes?|log|diary|journal|events|stuff))?[\\d ]*$`,
  ].join("|"),
);

/** "isSecret", "gm_only" and "GM only?" as plain words. */
function wordsOf(header: string): string {
  return header
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, " ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .toLowerCase();
}

/** Whether a header speaks of what is kept from players. */
export function headsSecrets(header: string): boolean {
  return SECRET_HEADER.test(wordsOf(header)) || header.includes("🔒");
}

/** Whether a header speaks of what players may see. */
export function headsAudience(header: string): boolean {
  return OPEN_HEADER.test(wordsOf(header));
}

/** Whether a cell such as "travel, secret" has a tag that keeps it from players. */
export function hasSecretTag(cell: string): boolean {
  return cell.split(/[,;#/]/).some((tag) => SECRET_WORD.test(tag.trim()));
}

/** Whether some text says that it is not for players. */
export function saysSecret(text: string): boolean {
  return MARKED_TEXT.test(text);
}

/** Whether a text such as "GM only:" says that, and no more. */
export function isSecretLabel(text: string): boolean {
  return ONLY_LABEL.test(text);
}

/** Whether the name of a file or a folder keeps it from players. "Hidden Valley" does not. */
export function namesSecrets(name: string): boolean {
  return ONLY_SECRETS.test(wordsOf(name).trim()) || saysSecret(name) || name.includes("🔒");
}

/** Whether a heading is there only to say that what is under it is secret. */
export function labelsSecrets(heading: string): boolean {
  return headsSecrets(heading) && heading.split(" ").length <= 3;
}

/** Whether a heading, or a sheet's name, keeps what is under it from players. */
export function titlesSecrets(title: string): boolean {
  return labelsSecrets(title) || namesSecrets(title) || /\bsecrets\b/i.test(title);
}

/** The part of a file's path that keeps it from players, if any does. */
export function secretPartOf(path: string | undefined): string | undefined {
  const parts = path?.replace(/\.\w+$/, "").split("/");
  return parts?.map((part) => part.slice(0, 200)).find(namesSecrets);
}

/** Whether a cell makes its row secret, where `yes` is what a tick means. Nothing if it does not say. */
export function secrecyIn(cell: string, yes: "secret" | "shown"): boolean | undefined {
  const ticked = yesOrNoIn(cell);
  if (ticked !== undefined) return ticked === (yes === "secret");
  if (SECRET_WORD.test(cell)) return true;
  return OPEN_WORDS.includes(keyOf(cell)) ? false : undefined;
}

type MarkedRow = Pick<Row<"secret" | "shown" | "tags">, "all" | "secretPlace">;

/** The rows of one table that its title, their being hidden or a column marks as secret, each with the place that says so. */
export function secretRows<Marked extends MarkedRow>(rows: readonly Marked[]): Map<Marked, FilePlace> {
  const secrets = new Map<Marked, FilePlace>();
  for (const row of rows) {
    const tagged = row.all("tags").find(({ cell }) => hasSecretTag(cell));
    const place = tagged?.place ?? row.secretPlace;
    if (place) secrets.set(row, place);
  }
  for (const field of ["secret", "shown"] as const) {
    const [hiding, showing] = [new Set<unknown>(), new Set<unknown>()];
    for (const row of rows) {
      for (const { cell, place } of row.all(field).filter((each) => each.cell !== "")) {
        const fault = `${quoted(cell)} does not say whether this is secret. Write yes or no, or say what else the column holds.`;
        const isSecret = secrecyIn(cell, field) ?? at(place, () => unreadable(fault));
        (isSecret ? hiding : showing).add(place.column);
        if (isSecret) secrets.set(row, place);
      }
    }
    // Under "Public" a blank is no tick, unless the column is used only to pick out the secrets.
    for (const row of field === "shown" ? rows : []) {
      const blank = row
        .all(field)
        .find(({ cell, place }) => cell === "" && (showing.has(place.column) || !hiding.has(place.column)));
      if (blank) secrets.set(row, blank.place);
    }
  }
  return secrets;
}
