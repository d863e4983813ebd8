import { createInterface, type Interface } from "node:readline";
import { capitalized } from "@waybread/core";
import { Refusal, type WantedDie } from "@waybread/projections";
import { InvalidArgumentError } from "commander";
import { type Dates, dayText } from "./show/journal.ts";
import { print, printable } from "./terminal.ts";

/** Faces by character, in the order that the rules ask. */
export type Faces = Record<string, number[]>;

function withFaces(dice: Faces, character: string, faces: readonly number[]): Faces {
  const earlier = Object.hasOwn(dice, character) ? dice[character] : undefined;
  return { ...dice, [character]: [...(earlier ?? []), ...faces] };
}

/** `jepper=17,4`, after the faces of any earlier `--dice`. */
export function readDice(text: string, earlier: Faces = {}): Faces {
  const [, character, faces] = /^(.+)=(\d+(?:,\d+)*)$/.exec(text) ?? [];
  if (!character || !faces) throw new InvalidArgumentError("Write it as CHARACTER=FACE,FACE, such as jepper=17,4.");
  return withFaces(earlier, character, faces.split(",").map(Number));
}

export function diceOptions(dice: Readonly<Record<string, readonly unknown[]>>): string {
  return Object.entries(dice)
    .map(([character, faces]) => `--dice ${character}=${faces.join(",")}`)
    .join(" ");
}

export function diceAdvice(wanted: readonly WantedDie[]): string {
  const options = wanted.map(({ character, sides }) => diceOptions({ [character]: [`D${sides}`] }));
  return `Run it again with this added, and each face in place of its die: ${options.join(" ")}`;
}

async function askFor(die: WantedDie, typed: AsyncIterator<string>, dates: Dates): Promise<number> {
  const { name, purpose, sides, target, day } = die;
  const needs = target === undefined ? "" : `, needs ${target}`;
  for (;;) {
    process.stderr.write(
      printable(`${capitalized(dayText(day, dates(day)))}, ${name}'s ${purpose} (d${sides}${needs}): `),
    );
    const { done, value } = await typed.next();
    if (done) throw new Refusal("impossible", "No face was given, so nothing was stored.");
    const face = Number(value);
    if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
    print([`A d${sides} shows 1 to ${sides}.`], process.stderr);
  }
}

/** Tries until the rules have every die that they want, asking for each if somebody is at the terminal. */
export async function withTableDice<Result>(
  given: Faces | undefined,
  dates: Dates,
  attempt: (dice: Faces | undefined) => Promise<Result>,
): Promise<{ readonly result: Result; readonly dice: Faces | undefined }> {
  // Not opened until a die is wanted, or it would swallow the rest of several pasted commands.
  let terminal: Interface | undefined;
  let typed: AsyncIterator<string> | undefined;
  try {
    for (let dice = given; ; ) {
      try {
        return { result: await attempt(dice), dice };
      } catch (error) {
        if (!(error instanceof Refusal && error.remedy.dice && process.stdin.isTTY && process.stderr.isTTY))
          throw error;
        terminal ??= createInterface({ input: process.stdin });
        typed ??= terminal[Symbol.asyncIterator]();
        for (const die of error.remedy.dice)
          dice = withFaces(dice ?? {}, die.character, [await askFor(die, typed, dates)]);
      }
    }
  } finally {
    terminal?.close();
  }
}
