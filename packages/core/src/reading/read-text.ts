import type { Field } from "./fields.ts";
import { asking, filled, type Interpretation, type Line, textOf } from "./interpretation.ts";
import { isAmount } from "./read-amounts.ts";
import { asCharacters } from "./read-characters.ts";
import { FIELD_READERS, inFull, understood } from "./read-words.ts";
import { isJoining, isTimeUnit, type Word } from "./words.ts";

/** "secret" set off from the text, where it can be no part of it. */
export const SECRET_MARK =
  /\s*[,;–—-]\s*secret[.!]*$|(?<=[.!?])\s+secret[.!]*$|\s*[([]secret[)\]][.!]*$|^(?:secret[:,]|[([]secret[)\]])\s*/i;
export const ENDS_IN_SECRET = /\s+secret[.!]*$/i;
/** Other ways to say that players are not to know. */
export const HINTS_AT_SECRET =
  /\b(?:s+hh+|pss+t|hush[ -]hush|[gd]m(?:['’]s)?(?: eyes)? only|(?:don['’]?t|do not) (?:tell|show)|(?:from|not for) (?:the )?players|players (?:don['’]?t|do not) know)\b|(?:^|[(,[]\s*)(?:hidden|private|[gd]m)\s*(?:[:)\]]|$)/i;

/** At the start of a text, these say so too. */
const STARTS_IN_SECRET = /^(?:secret(?:ly)?|hidden|private(?:ly)?|confidential|hush|whisper|[gd]m)\b/i;
/** But here they only describe a thing: "Secret door found". */
const STARTS_WITH_A_THING = /^(?:Secret|Hidden|Private) (?!(?:the|an?|s?he|they|it|we|this|there)\b)\p{Ll}/u;

/** They say how or when, as in "arrive tomorrow" and "travel by night". */
const NO_NAME =
  /^(?:(?:by|with|until|today|tomorrow|yesterday)\b|(?:[a-z]+ly|back|over|again|late|early|resume[sd]?|continue[sd]?|dawn|noon|dusk|night)$|[a-z]+ on )/;
const A_TIME =
  /\b(?:(?:\d+|next|an?) ?(?:round|turn|min|minute|h|hr|hour|day|week|month|year)s?|at (?:dawn|noon|dusk|night|midnight)|tonight)\b/i;
/** The end of "Nulb at dusk". With capitals, as in "Camp at Dawn", it is more likely all a name. */
const ENDS_IN_A_TIME =
  /,? (?:(?:at|by|before|after|around|towards?|in the|this|that|next|last) (?:dawn|daybreak|sunrise|first light|morning|noon|midday|afternoon|evening|dusk|sunset|sundown|twilight|dark|nightfall|night|midnight|\d[\d:.]* ?(?:[ap]m)?)|tonight|tomorrow|late|early)[.!]*$/;

/** A longer text is not searched for fields at its ends. */
const MOST_PARTED = 25;

/** A note is all text, but for a last word that may make it secret. */
function asNote(start: Interpretation, { name }: Field, text: string): Interpretation[] {
  const open = filled(start, { [name]: text });
  if (!start.command.accepts?.has("secret") || !ENDS_IN_SECRET.test(text)) return unlessPrivate(open, text);
  const kept = filled(start, { [name]: text.replace(ENDS_IN_SECRET, ""), secret: true });
  return [asking(kept, "“secret” might keep it from players, or be its last word"), filled(open, {}, 0.1)];
}

/** A text that may be meant for the GM alone is not shown to players unasked. */
function unlessPrivate(meaning: Interpretation, text: string): Interpretation[] {
  const isOpen = meaning.command.accepts?.has("secret") && !("secret" in meaning.values);
  const [hint] = (!STARTS_WITH_A_THING.test(text) && STARTS_IN_SECRET.exec(text)) || HINTS_AT_SECRET.exec(text) || [];
  if (!isOpen || !hint) return [meaning];
  return [asking(filled(meaning, { secret: true }), `“${hint}” might keep it from players`), filled(meaning, {}, 0.1)];
}

/** Whether some words say how much or when, and so are no part of a text. */
function measures(words: readonly Word[], line: Line): boolean {
  return words.some((word) => isAmount(word, line)) || /^(tomorrow|every)$/.test(words[0]?.text ?? "");
}

/** Its text is all that follows `from`, less any fields at either end. */
export function withText(
  meaning: Interpretation,
  field: Field,
  words: readonly Word[],
  line: Line,
  from: number,
): Interpretation[] {
  const typed = line.typed.slice(from).replace(/^[\s:,–—-]+/, "");
  const text = meaning.command.accepts?.has("secret") ? typed.replace(SECRET_MARK, "") : typed;
  const start = text === typed ? meaning : filled(meaning, { secret: true });
  const at = line.typed.indexOf(text, from);
  const own = words.filter((word) => word.start >= at && word.end <= at + text.length);
  const isNote =
    field.name !== "name" && start.command.fields.every((each) => each === field || each.name === "secret");
  if (isNote || own.length > MOST_PARTED) return asNote(start, field, text);

  const readers = field.name === "name" ? [...FIELD_READERS, asCharacters] : FIELD_READERS;
  const namesSome = ({ characters }: Interpretation): boolean => characters.length > start.characters.length;
  function withMiddle(head: Interpretation, first: number, end: number): Interpretation[] {
    const [middle, tail] = [own.slice(first, end), own.slice(end)];
    if (isJoining(middle.at(-1)?.text) && tail.length > 0) return [];
    const lead = field.name === "to" ? /^(to|towards?|for) /i : first > 0 ? /^(as|called|named) /i : "";
    const said = line.typed
      .slice(middle[0]?.start, tail.length > 0 ? middle.at(-1)?.end : at + text.length)
      .replace(lead, "");
    const [whole] = inFull([filled(head, { [field.name]: said }, 0.8 * middle.length)], tail, line, readers);
    if (!whole) return [];
    const takesName = /^(name|to)$/.test(field.name);
    const ending = takesName && ENDS_IN_A_TIME.exec(said);
    if (ending) {
      const note = ending[0].replace(/^,? /, "");
      const named = filled(whole, { [field.name]: said.slice(0, ending.index), note });
      return [asking(named, `“${note}” might say when, or be part of the name`), filled(whole, {}, 0.1)];
    }
    // The days of "travel 2 days forest" are no part of a name, and "remind 3 turns ghouls" may say when.
    const [time] = A_TIME.exec(said) ?? (isTimeUnit(middle[0]) && isAmount(own[first - 1], line) ? [said] : []);
    const isTimed = whole.command.fields.some(
      ({ name, kind, isDuration }) => (isDuration || kind === "day") && name in whole.values,
    );
    if (time && !isTimed) return [asking(whole, `“${time}” might say when or how long, or be only words`)];
    const isName = takesName && said.startsWith(textOf(line, middle.slice(0, 1)));
    if (isName && (NO_NAME.test(said) || (isAmount(own[first - 1], line) && /^\p{Ll}/u.test(said))))
      return [asking(whole, `“${said}” might not be a name`)];
    if (tail.length === 0) return [whole];
    // "Dark Forest" is all a name, and "Old Mill, forest" is not. "dark forest" may be either.
    const rest = line.typed.slice(middle.at(-1)?.end);
    if (first > 0 || /^\s*[,;(]/.test(rest) || measures(tail, line) || namesSome(whole) || isJoining(tail[0]?.text))
      return [whole];
    return /^\s*\p{Lu}/u.test(rest) ? [] : [asking(whole, `“${textOf(line, tail)}” might be part of “${said}”`)];
  }
  return understood([start], own, line, readers).flatMap((heads, first) => {
    const before = own.slice(0, first);
    const meant = heads.filter(
      (head) => first === 0 || (!isJoining(before.at(-1)?.text) && (namesSome(head) || measures(before, line))),
    );
    // "split jep" and "travel 20 miles" have yet to give their text.
    if (first === own.length) return meant.filter((head) => namesSome(head) || isAmount(own[0], line));
    return meant
      .slice(0, 2)
      .flatMap((head) => own.slice(first).flatMap((_, more) => withMiddle(head, first, first + more + 1)))
      .flatMap((each) => unlessPrivate(each, `${each.values[field.name]}`));
  });
}
