import { clipped } from "@waybread/core";
import { Refusal, type Remedy } from "@waybread/projections";
import type { Choice, ImportQuery, Reading } from "./queries.ts";

/** What a refused import adds to a remedy. */
export interface FileRemedy extends Remedy {
  /** Which of several files. */
  readonly file?: string | undefined;
  readonly row?: number | undefined;
  readonly column?: string | undefined;
  /** What the file leaves open, and the GM must settle. */
  readonly choice?: Choice | undefined;
  readonly reading?: Reading;
}

/** A place in a file. */
export interface FilePlace {
  /** "Row 7, column HP", "Line 2" or a character's name. */
  readonly label: string;
  /** Given when there are several. */
  readonly file?: string | undefined;
  readonly row?: number;
  readonly column?: string | undefined;
}

/** Among some values, or values with their titles. */
export function choiceOf(option: keyof ImportQuery, title: string, among: string[] | Record<string, string>): Choice {
  const titled = Array.isArray(among) ? among.map((value) => [value, value] as const) : Object.entries(among);
  return { option, title, values: titled.map(([value, each]) => ({ value, title: each })) };
}

export function unreadable(message: string, choice?: Choice): never {
  const remedy: FileRemedy = { choice };
  throw new Refusal("impossible", message, remedy);
}

export function tooLarge(message: string): never {
  throw new Refusal("too-large", message);
}

/** The same refusal, naming its place in the file unless it already does. */
export function placed(refusal: Refusal, { label, file, row, column }: FilePlace): Refusal {
  if ("row" in refusal.remedy) return refusal;
  const remedy: FileRemedy = { ...refusal.remedy, row, column };
  const kind = refusal.kind === "too-large" ? "too-large" : "impossible";
  return namingFile(new Refusal(kind, `${label}: ${refusal.message}`, remedy), file);
}

/** The same refusal, naming which of several files it is about. */
export function namingFile(refusal: Refusal, file: string | undefined): Refusal {
  if (file === undefined || "file" in refusal.remedy) return refusal;
  const remedy: FileRemedy = { ...refusal.remedy, file };
  return new Refusal(refusal.kind, `${file}: ${refusal.message}`, remedy);
}

export function at<Result>(place: FilePlace, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal ? placed(error, place) : error;
  }
}

/** Nothing if the reader refuses, where that only means that the text is something else. */
export function unlessRefused<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && !(error.remedy as FileRemedy).choice) return undefined;
    throw error;
  }
}

export const quoted = (text: string): string => `"${clipped(text, 60)}"`;
