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

/** Prints an answer as lines or, with `--json`, as it is. */
export function answer<Answer>(command: Command, value: Answer, lines: (value: Answer) => readonly string[]): void {
  if (commonOptions(command).json) printJson(value);
  else print(lines(value));
}

/** A reader such as `head` may leave early. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code !== "EPIPE") throw error;
    });
  }
}
