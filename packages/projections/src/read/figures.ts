import { type Character, numeral, RULEBOOK, type SheetFigure, type Term } from "@waybread/core";
import { dequal } from "dequal/lite";
import { Refusal } from "../refusal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Difference, Figure } from "../views/journal-view.ts";

/** Words an old value beside a new one. */
export type Contrast = (was: string | number, is: string | number) => string;

/** Earlier and later, in one history. */
export const inTime: Contrast = (was, is) => `${was} → ${is}`;

/** The same moment, before a correction and after it. */
export const asCorrected: Contrast = (was, is) => `${is} instead of ${was}`;

type Value = Difference["before"];

const FIGURES = new Map(RULEBOOK.figures.map((figure) => [figure.id, figure]));

function figureWithId(character: Character, figure: Figure): SheetFigure | undefined {
  return FIGURES.get(figure) ?? RULEBOOK.ownFigures(character).find(({ id }) => id === figure);
}

/** The figures of the GM's own that any of them has. */
export function ownFiguresAmong(characters: readonly Character[]): { id: string; label: string }[] {
  const all = characters.flatMap((character) => RULEBOOK.ownFigures(character));
  return [...new Map(all.map(({ id, label }) => [id, { id, label }])).values()];
}

/** By its id or its label, case and hyphens aside. A GM's own must be one that some of these characters have. */
export function figureCalled(typed: string, characters: readonly Character[]): { id: Figure; label: string } {
  const all = [...RULEBOOK.figures, { id: "conditions", label: "conditions" }, ...ownFiguresAmong(characters)];
  const plain = (text: string): string => text.toLowerCase().replace(/[ -]/g, "");
  const found =
    all.find(({ id }) => id === typed) ?? all.find(({ id, label }) => [id, label].map(plain).includes(plain(typed)));
  if (found) return found;
  throw new Refusal("malformed", `There is no figure "${typed}". Choose from ${all.map(({ id }) => id).join(", ")}.`);
}

export function namesItsCause(figure: Figure): boolean {
  return FIGURES.get(figure)?.namesItsCause === true;
}

export function figureOf(character: Character, figure: Figure): Value {
  if (figure === "conditions") return [...character.condition.names];
  return figureWithId(character, figure)?.value(character, RULEBOOK) ?? null;
}

/** The terms that add up to a number on the sheet. */
export function termsOf(character: Character, figure: Figure): Term[] {
  return (figureWithId(character, figure)?.terms(character, RULEBOOK) ?? []).filter(({ amount }) => amount !== 0);
}

export function conditionsText(before: readonly string[], after: readonly string[]): string {
  if (after.includes("dead")) return "dead";
  const gained = after.filter((name) => !before.includes(name) && name !== "conscious").map((name) => `now ${name}`);
  const lost = before
    .filter((name) => !after.includes(name) && name !== "conscious")
    .map((name) => `no longer ${name}`);
  return [...lost, ...gained].join(", ");
}

function differenceText(figure: Figure, label: string, before: Value, after: Value, contrast: Contrast): string {
  if (Array.isArray(before) || Array.isArray(after)) return conditionsText(before as string[], after as string[]);
  if (figure === "penalty") return after ? `rolls at ${numeral(after)}` : "no penalty";
  const told = FIGURES.get(figure)?.changeText?.(after ?? 0);
  if (told) return told;
  const shown = (value: number | null): string => (value === null ? "none" : numeral(value));
  return `${label} ${contrast(shown(before), shown(after))}`;
}

/** How two states of one character differ on the sheet that the viewer sees. */
export function differences(view: Viewpoint, before: Character, after: Character, contrast = inTime): Difference[] {
  if (before === after) return [];
  const seen = { was: view.see(before), is: view.see(after) };
  const known = { was: view.known(before), is: view.known(after) };
  const found: Difference[] = [];
  const add = (figure: Figure, label: string, from: Value, to: Value): unknown =>
    found.push({ figure, before: from, after: to, text: differenceText(figure, label, from, to, contrast) });
  for (const { id, label } of ownFiguresAmong([before, after])) {
    const [from, to] = [figureOf(before, id), figureOf(after, id)];
    if ((from ?? 0) !== (to ?? 0)) add(id, label, from, to);
  }
  for (const figure of RULEBOOK.figures) {
    const { was, is } = figure.namesItsCause ? known : seen;
    const from = figure.value(was, RULEBOOK);
    const to = figure.value(is, RULEBOOK);
    // A figure that comes into use at 0, or goes out of use there, has not moved.
    if ((from ?? 0) !== (to ?? 0)) add(figure.id, figure.label, from, to);
  }
  const { was, is } = seen;
  if (!dequal(was.condition.names, is.condition.names))
    add("conditions", "", [...was.condition.names], [...is.condition.names]);
  return found;
}

export function textOf(found: readonly Difference[]): string {
  return found.map(({ text }) => text).join(", ");
}
