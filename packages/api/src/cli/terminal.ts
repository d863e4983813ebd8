import type { Command } from "commander";
import { commonOptions } from "./common-options.ts";

/** What a terminal would obey: control characters, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** One line that a terminal can only show. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n]+/g, " ").replace(UNPRINTABLE, escaped);
}

export function print(lines: readonly string[], stream: NodeJS.WritableStream = process.stdout): void {
  stream.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** JSON reads the escapes of `printable` back as the characters that they stand for. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2).split("\n"));
}

/** An answer, and how it reads. */
export interface Said {
  readonly value: unknown;
  readonly lines: readonly string[];
}

/** Lines that are `false` or missing are left out. */
export function said(value: unknown, ...lines: (string | false | undefined | readonly string[])[]): Said {
  return { value, lines: lines.flat().filter((line) => typeof line === "string") };
}

/** Prints an answer as lines or, with `--json`, as it is. */
export function answer(command: Command, { value, lines }: Said): void {
  if (commonOptions(command).json) printJson(value);
  else print(lines);
}

/** A reader such as `head` may leave early. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
    });
  }
}
