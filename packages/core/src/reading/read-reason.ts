// The words that are left once a command is complete.
import { phrasesOf } from "../model/about.ts";
import { PROVISIONS } from "../model/party.ts";
import { unitCalled } from "../model/units.ts";
import { callsOf, namesOf, optionsCalled } from "./calling.ts";
import type { Field } from "./fields.ts";
import {
  asking,
  filled,
  type Interpretation,
  type Line,
  type Readable,
  type Reader,
  textOf,
} from "./interpretation.ts";
import { isAmount } from "./read-amounts.ts";
import { isEveryone } from "./read-characters.ts";
import { ENDS_IN_SECRET, HINTS_AT_SECRET, SECRET_MARK } from "./read-text.ts";
import { isJoining, matchesOf, type Word } from "./words.ts";

/** After one of these, all the rest is the reason. */
const REASON_MARK = /(?::|["“]|\s[–—-]\s|\bbecause\s)\s*$/i;
const LEADS_TO_A_REASON = /^(by|from|in|of|at|on|with|after|while|during|under|when|because)$/;
const DID_IT = /^(by|from|with)$/;
/** With one of these, the numbers or the day may not be what they seem. */
const CHANGES_THINGS =
  /^(not?|never|without|except|but|only|each|per|half|halved|double[ds]?|twice|times|plus|minus|extra|max|temp|temporary|nonlethal|subdual|less|more|resist\w*|save[ds]?|secret\w*|hidden|private\w*|players|undo|blocked|prevented|reduced|left|remain\w*|off|out|over|ends?|ended|stops?|cured|instead|yesterday|tomorrow|ago|last|(round|turn|minute|hour|day|week)s?|[^\p{L}\p{N}])$/u;

function isSaid(words: readonly Word[], texts: readonly string[], line: Line): boolean {
  return callsOf(words, texts, line).some(({ guesswork }) => guesswork < 0.5);
}

function speaksOf(field: Field, words: readonly Word[], line: Line): boolean {
  return (
    isSaid(words, namesOf(field, line), { ...line, isWritten: field.kind === "number" }) ||
    optionsCalled(words, field, line).some(({ guesswork }) => guesswork < 0.5)
  );
}

/** Whether a word can say what a number is of: "loses 2 exhaustion" is not 2 hit points. */
function isCounted(word: Word, line: Line): boolean {
  if (PROVISIONS.some((each) => each === word.text || unitCalled(word.text, each))) return true;
  const counts = ({ kind, name }: Field): boolean => kind === "number" || kind === "counts" || name === "ability";
  const written = { ...line, isWritten: true };
  return line.commands.some(({ fields }) => fields.some((field) => counts(field) && speaksOf(field, [word], written)));
}

/** Whether the word at a place in a reason might have been meant to change the entry, or to make another. */
function couldChange({ command }: Interpretation, reason: readonly Word[], place: number, line: Line): boolean {
  const words = reason.slice(place);
  const [{ text }, before] = [words[0] as Word, reason[place - 1]?.text ?? ""];
  if (isJoining(text)) return false;
  const calls = ({ calledBy, fields, ...about }: Readable, isCutShort: boolean): boolean =>
    (isCutShort &&
      phrasesOf(about).some((phrase) => matchesOf(words, phrase.text, 3).some(({ hasFirst }) => hasFirst))) ||
    fields.some(
      (field) => field.name === calledBy && (isCutShort || field.kind === "choice") && speaksOf(field, words, line),
    );
  const isNamed = line.everyone.some(({ name }) => matchesOf(words, name, 3).length > 0);
  const didIt = reason.slice(0, place).some((word) => DID_IT.test(word.text));
  return (
    CHANGES_THINGS.test(text) ||
    isAmount(words[0], line) ||
    ((isNamed || isEveryone(words[0])) && (!didIt || /^(and|to|on)$/.test(before))) ||
    isSaid(words, Object.keys(command.qualifiers ?? {}), line) ||
    // "12 fire damage" only says again what the number is.
    command.fields.some(
      (field) => field.kind !== "text" && !(field.takesDice && place > 0) && speaksOf(field, words, line),
    ) ||
    (/^(and|then|also|now|is)$/.test(before) && line.commands.some((other) => calls(other, true))) ||
    (place === reason.length - 1 && place === 0 && line.commands.some((other) => calls(other, false))) ||
    ((place === 0 || (place === 1 && before === "of")) && isCounted(words[0] as Word, line))
  );
}

function doubtOfSecrecy(reason: string): string | undefined {
  const [hint] = /\bsecret\b/i.exec(reason) ?? HINTS_AT_SECRET.exec(reason) ?? [];
  return hint && `“${hint}” is in the reason, which players can read`;
}

/** Once a command is complete, the words that are left are its reason, if none of them could change it. */
export const asReason: Reader = (meaning, words, line) => {
  const { command, values } = meaning;
  const [first] = words as [Word];
  if ("note" in values || command.fields.some(({ name, required }) => required && !(name in values))) return [];
  if (REASON_MARK.test(line.typed.slice(0, first.start)) || first.text === "because") {
    const text = line.typed.slice(first.start).replace(/^because\s+|["”]$/gi, "");
    const note = command.accepts?.has("secret") ? text.replace(SECRET_MARK, "").replace(ENDS_IN_SECRET, "") : text;
    const next = filled(meaning, { note, ...(note !== text && { secret: true }) }, 2);
    return [[words.length, asking(next, doubtOfSecrecy(note))]];
  }
  const earlier = line.words.slice(0, line.words.indexOf(first));
  if (isJoining(earlier.at(-1)?.text)) return [];
  // "ada kills the goblin" and "stock 5 ropes" go on to what it is done to, or what is counted.
  const last = earlier.findLast((word) => word.text !== "secret");
  const countsThings = command.fields.some(({ provision, kind }) => provision || kind === "counts" || kind === "named");
  const followsNumber = earlier.some((word) => isAmount(word, line));
  const isSetOff = LEADS_TO_A_REASON.test(first.text) || (followsNumber && !(countsThings && isAmount(last, line)));
  let doubtful = isSetOff ? undefined : first;
  return words.map((word, place) => {
    const reason = words.slice(0, place + 1);
    if (couldChange(meaning, words, place, line)) doubtful ??= word;
    const isAll = place + 1 === words.length;
    const note = isAll && !line.typed.endsWith(")") ? line.typed.slice(first.start) : textOf(line, reason);
    const doubt = doubtful && `“${textOf(line, [doubtful])}” might change it, or be only the reason`;
    const next = filled(meaning, { note }, 2 + 0.45 * reason.length);
    return [place + 1, asking(next, doubt ?? (!values.secret && doubtOfSecrecy(note)))];
  });
};
