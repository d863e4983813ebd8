const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const SUFFIXES: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd", other: "th" };
let ordinalRules: Intl.PluralRules | undefined;

function nth(count: number): string {
  if (count <= ORDINALS.length) return ORDINALS[count - 1] ?? "";
  ordinalRules ??= new Intl.PluralRules("en", { type: "ordinal" });
  return `${count}${SUFFIXES[ordinalRules.select(count)]}`;
}

/** "for a day", "for a third day", "for an eighth day". */
export function forDays(count: number): string {
  if (count <= 1) return "for a day";
  const ordinal = nth(count);
  return `for ${/^(e|8|11t|18t)/.test(ordinal) ? "an" : "a"} ${ordinal} day`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** With a true minus sign. */
export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : `${value}`;
}

export function signed(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function capitalized(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

/** For the middle of a sentence. "CON is at 0" stays as it is. */
export function uncapitalized(text: string): string {
  return text.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase());
}

/** A part of a sentence, or nothing. */
type Phrase = string | false | null | undefined | 0;

/** Those that say something. */
export function phrases(...some: Phrase[]): string[] {
  return some.filter((phrase): phrase is string => Boolean(phrase));
}

function joined(some: readonly Phrase[], between: string): string {
  return some.reduce<string>((text, phrase) => (text && phrase ? text + between + phrase : text || phrase || ""), "");
}

export function words(...phrases: Phrase[]): string {
  return joined(phrases, " ");
}

export function commas(...phrases: Phrase[]): string {
  return joined(phrases, ", ");
}

/** "Ada, Bo and Cy" or, if there are more than `most`, "Ada, Bo and 5 more". */
export function listed(names: readonly string[], most = names.length): string {
  const last = names.length > most ? `${names.length - most + 1} more` : names.at(-1);
  return joined([names.slice(0, Math.min(most, names.length) - 1).join(", "), last], " and ");
}

/** In brackets, if there is anything to say. */
export function aside(...phrases: Phrase[]): string {
  const text = joined(phrases, ", ");
  return text && `(${text})`;
}
