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

export function refuseOver(most: number, count: number, what: string, things: string): void {
  if (count > most) tooLarge(`${what} can have at most ${most} ${things}.`);
}

/** A refusal is made to name its place and its file, unless it already does. Any other error stays as it is. */
export function placed<Thrown>(error: Thrown, { label, file, row, column }: Partial<FilePlace>): Thrown | Refusal {
  if (!(error instanceof Refusal)) return error;
  let { kind, message, remedy }: Pick<Refusal, "kind" | "message"> & { remedy: FileRemedy } = error;
  if (label !== undefined && !("row" in remedy)) {
    kind = kind === "too-large" ? kind : "impossible";
    [message, remedy] = [`${label}: ${message}`, { ...remedy, row, column }];
  }
  if (file !== undefined && !("file" in remedy)) [message, remedy] = [`${file}: ${message}`, { ...remedy, file }];
  return new Refusal(kind, message, remedy);
}

export function at<Result>(place: Partial<FilePlace>, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw placed(error, place);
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
