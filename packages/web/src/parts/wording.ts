import { choiceTitle, type Ration } from "@waybread/core";
import { FIGURE_LABELS } from "./figure-labels.precomputed.ts";
import type { Option } from "./inputs.tsx";

export const RATIONS: readonly Ration[] = ["full", "half", "quarter", "none", "found"];

/** One of the ledger's own words, or a figure, as a GM reads it. */
export function label(word: string): string {
  return (word !== "hp" && word !== "maxHp" && FIGURE_LABELS.get(word)) || choiceTitle(word);
}

export function optionsFor<Word extends string>(words: readonly Word[]): Option<Word>[] {
  return words.map((value) => ({ value, title: label(value) }));
}

export function figureLabel(figure: string, meters: readonly { id: string; label: string }[]): string {
  return meters.find(({ id }) => id === figure)?.label ?? label(figure);
}

const AMOUNT = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const MOMENT = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function amount(value: number): string {
  return AMOUNT.format(value);
}

/** Keeps "CON 12 → 10" on one line. */
export function unbroken(sentence: string): string {
  return sentence.replace(/ (−?[\d.]+) → /g, "\u00a0$1\u00a0→\u00a0");
}

export function moment(at: string): string {
  return MOMENT.format(new Date(at));
}
