import {
  type Character,
  Condition,
  characterIn,
  type Effect,
  type GameEvent,
  NORMAL,
  numeral,
  RULEBOOK,
  type Term,
  uncapitalized,
} from "@waybread/core";
import { daysInWords } from "../day-words.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Why } from "../views/answer-view.ts";
import type { Figure } from "../views/journal-view.ts";
import type { WhyQuery } from "../views/queries.ts";
import { dayOf } from "./days.ts";
import { isUnexplained, viewsOfEffects } from "./effect-views.ts";
import { viewsOfEvents } from "./event-views.ts";
import { figureCalled, figureOf, namesItsCause, termsOf } from "./figures.ts";
import { characterOn } from "./sheets.ts";

const DAYS_TRACED = 40;
const UNEXPLAINED = "unexplained";
const LASTING_HARMS = ["ability-damaged", "levels-drained", "exposed"] as const;

interface Traced {
  readonly label: string;
  readonly amount?: number;
  readonly effects: readonly Effect[];
}

/** The effects that moved a quantity since it was last 0, oldest first, and whether that is all of them. */
function trace(
  view: Viewpoint,
  id: string,
  day: number,
  amountIn: (character: Character) => number,
): { effects: Effect[]; whole: boolean } {
  const { history } = view;
  const track = history.characterTrack(id);
  const amountAt = (then: number): number => {
    const state = track.at(then);
    return state ? amountIn(state) : 0;
  };
  const moved: number[] = [];
  let since = track.lastChange(day);
  for (; amountAt(since) !== 0 && moved.length < DAYS_TRACED; since = track.lastChange(since - 1)) {
    if (amountAt(since) !== amountAt(since - 1) || moved.length === 0) moved.unshift(since);
  }
  const all = moved
    .flatMap((each) => history.effectsOn(each, id))
    .filter(({ before, after }) => amountIn(before) !== amountIn(after));
  const start = all.findLastIndex(({ before }) => amountIn(before) === 0);
  return { effects: all.slice(Math.max(0, start)), whole: amountAt(since) === 0 };
}

function hasSecrets(view: Viewpoint, id: string): boolean {
  const { journal } = view.history;
  const isTheirs = (event: GameEvent): boolean => characterIn(event) === id && !view.shows(event);
  return LASTING_HARMS.some((type) => journal.ofType(type).some(isTheirs));
}

/** A part with its causes; what secrets did is set apart as unexplained. */
function explainPart(view: Viewpoint, character: Character, day: number, figure: Figure, term: Term): Traced[] {
  const { label, amount } = term;
  if (label === NORMAL) return [{ label, amount, effects: [] }];
  const amountIn = (state: Character): number =>
    termsOf(state, figure).find((part) => part.label === label)?.amount ?? 0;
  const { effects, whole } = trace(view, character.id, day, amountIn);
  const harm = ({ before, after }: Effect): number => (amountIn(after) - amountIn(before)) * Math.sign(amount);
  const secret = effects.filter((effect) => isUnexplained(view, effect));
  const open = effects.filter((effect) => !secret.includes(effect));
  if (view.isGm || (secret.length === 0 && (whole || !hasSecrets(view, character.id))))
    return [{ label, amount, effects }];
  if (!open.some((effect) => harm(effect) > 0)) return [{ label: UNEXPLAINED, amount, effects }];
  const bySecrets = secret.reduce((sum, effect) => sum + harm(effect), 0);
  const hidden = Math.sign(amount) * Math.min(Math.abs(amount), Math.max(0, bySecrets));
  const parts = [
    { label, amount: amount - hidden, effects: open },
    { label: UNEXPLAINED, amount: hidden, effects: secret },
  ];
  return parts.filter((part) => part.amount !== 0);
}

function explainNumber(view: Viewpoint, character: Character, day: number, figure: Figure): Traced[] {
  const known = view.known(character);
  if (namesItsCause(figure) && figureOf(known, figure) !== figureOf(character, figure))
    return termsOf(known, figure).map((part) => ({ ...part, effects: [] }));
  return termsOf(character, figure).flatMap((part) => explainPart(view, character, day, figure, part));
}

/** Each condition, with the effect that brought it and the causes of the number behind it. */
function explainConditions(view: Viewpoint, state: Character, day: number): Traced[] {
  const character = view.see(state);
  const found = RULEBOOK.findings(character);
  return character.condition.names
    .filter((name) => name !== "conscious")
    .map((name) => {
      const behind = found.filter(({ condition }) => Condition.WELL.given([condition]).is(name));
      const numbers = behind.flatMap(({ figure }) => (figure ? explainNumber(view, state, day, figure) : []));
      const onset = trace(view, state.id, day, (each) => Number(view.see(each).condition.is(name))).effects.slice(-1);
      const named = behind.filter((finding) => !view.hidesFinding(finding));
      const [told] = onset.filter((effect) => !isUnexplained(view, effect));
      const reason = named.map((finding) => finding.reason).join("; ") || told?.reason || UNEXPLAINED;
      const causes = numbers.flatMap(({ effects }) => effects).sort((one, other) => one.day - other.day);
      return { label: `${name}: ${uncapitalized(reason)}`, effects: [...causes, ...onset] };
    });
}

function when({ history }: Viewpoint, { effects }: Traced): string {
  const [first, last] = [effects[0], effects.at(-1)];
  return first && last ? ` (${daysInWords(history, first.day, last.day)})` : "";
}

function sum(view: Viewpoint, parts: readonly Traced[]): string {
  const terms = parts.map((part, place) => {
    const { label, amount = 0 } = part;
    const term = label === NORMAL ? `${amount}` : `${Math.abs(amount)} ${label}${when(view, part)}`;
    if (place === 0) return amount < 0 ? `−${term}` : term;
    return `${amount < 0 ? "−" : "+"} ${term}`;
  });
  return terms.join(" ");
}

/** "Why is CON 7?": the terms of a number, or the grounds of a condition, each traced to its events and rolls. */
export function why(view: Viewpoint, typed: string, query: WhyQuery): Why {
  const { history } = view;
  const asked = dayOf(view, query.day);
  const character = characterOn(view, typed, asked);
  const { id: figure, label } = figureCalled(query.figure, [character, ...history.characters()]);
  const value = figureOf(namesItsCause(figure) ? view.known(character) : view.see(character), figure);
  const traced =
    figure === "conditions" ? explainConditions(view, character, asked) : explainNumber(view, character, asked, figure);

  let sentence =
    traced.map(({ label }) => label).join(". ") || `${character.profile.name} is conscious, and nothing ails them`;
  if (!Array.isArray(value)) {
    const plain = traced.every(({ label }) => label === NORMAL);
    sentence = `${label} ${value === null ? "is not in use" : numeral(value)}${plain ? "" : ` = ${sum(view, traced)}`}`;
  }
  const parts = traced.map(({ label, amount, effects }) => ({ label, amount, effects: viewsOfEffects(view, effects) }));
  const named = parts.flatMap(({ effects }) => effects).flatMap(({ event, cause, rolls }) => [cause, event, ...rolls]);
  const events = [...new Set(named)].flatMap((id) => (id === undefined ? [] : (history.journal.find(id) ?? [])));
  const day = Math.min(asked, view.clockOf(character));
  return { character: character.id, figure, day, value, sentence, parts, events: viewsOfEvents(view, events) };
}
