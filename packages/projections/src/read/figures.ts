import {
  ABILITIES,
  type Character,
  exhaustionLevel,
  hungerDieAt,
  maxHp,
  numeral,
  penalty,
  pointsIn,
  score,
} from "@waybread/core";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import { type Difference, type Figure, figure as figureSchema } from "../views/journal-view.ts";

type Value = Difference["before"];

const LABELS: Readonly<Record<string, string>> = {
  maxHp: "max hp",
  hungerDie: "hunger die",
  negativeLevels: "negative levels",
};

/** Figures that name their own cause. */
export const TELLING: readonly Figure[] = ["negativeLevels", "steps"];

export function labelOf(figure: Figure): string {
  return LABELS[figure] ?? (ABILITIES.some((ability) => ability === figure) ? figure.toUpperCase() : figure);
}

export function figureOf(character: Character, figure: Figure): Value {
  switch (figure) {
    case "hp":
      return character.hp;
    case "maxHp":
      return maxHp(character);
    case "penalty":
      return penalty(character);
    case "exhaustion":
      return exhaustionLevel(character);
    case "hungerDie":
      return hungerDieAt(character);
    case "negativeLevels":
      return character.negativeLevels;
    case "steps":
      return pointsIn(character.steps);
    case "conditions":
      return [...character.condition.names];
    default:
      return score(character, figure);
  }
}

function conditionsText(before: readonly string[], after: readonly string[]): string {
  if (after.includes("dead")) return "dead";
  const gained = after.filter((name) => !before.includes(name) && name !== "conscious").map((name) => `now ${name}`);
  const lost = before
    .filter((name) => !after.includes(name) && name !== "conscious")
    .map((name) => `no longer ${name}`);
  return [...lost, ...gained].join(", ");
}

function differenceText(figure: Figure, before: Value, after: Value): string {
  if (Array.isArray(before) || Array.isArray(after)) return conditionsText(before as string[], after as string[]);
  if (figure === "penalty") return after ? `rolls at ${numeral(after)}` : "no penalty";
  const shown = (value: number | null): string => (value === null ? "none" : numeral(value));
  return `${labelOf(figure)} ${shown(before)} → ${shown(after)}`;
}

/** How two states of one character differ on the sheet that the viewer sees. */
export function differences(view: Viewpoint, before: Character, after: Character): Difference[] {
  if (before === after) return [];
  const [was, is] = [view.see(before), view.see(after)];
  const [wasKnown, isKnown] = [view.known(before), view.known(after)];
  const found: Difference[] = [];
  for (const figure of figureSchema.options) {
    const telling = TELLING.includes(figure);
    const [from, to] = [figureOf(telling ? wasKnown : was, figure), figureOf(telling ? isKnown : is, figure)];
    if (from !== to && String(from) !== String(to))
      found.push({ figure, before: from, after: to, text: differenceText(figure, from, to) });
  }
  return found;
}

export function textOf(found: readonly Difference[]): string {
  return found.map(({ text }) => text).join(", ");
}
