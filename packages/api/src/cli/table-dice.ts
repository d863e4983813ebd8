import { createInterface, type Interface } from "node:readline";
import { capitalized, words } from "@waybread/core";
import { Refusal, type WantedDie } from "@waybread/projections";
import { diceWanted, type Faces, withFaces } from "@waybread/service/meaning/faces.ts";
import { InvalidArgumentError } from "commander";
import type { Dates } from "./show/journal.ts";
import { print, printable } from "./terminal.ts";

/** `jepper=17,4`, after the faces of any earlier `--dice`. */
export function readDice(text: string, earlier: Faces["dice"]): Faces["dice"] {
  const [, character, faces] = /^(.+)=(\d+(?:,\d+)*)$/.exec(text) ?? [];
  if (!character || !faces) throw new InvalidArgumentError("Write it as CHARACTER=FACE,FACE, such as jepper=17,4.");
  const rolled = faces.split(",").map((face) => ({ character, face: Number(face) }));
  return withFaces({ dice: earlier }, rolled).dice;
}

/** `12,3`, after the faces of any earlier `--party-dice`. */
export function readPartyDice(text: string, earlier: readonly number[] = []): number[] {
  if (!/^\d+(,\d+)*$/.test(text)) throw new InvalidArgumentError("Write it as FACE,FACE, such as 12,3.");
  return [...earlier, ...text.split(",").map(Number)];
}

function diceOption(character: string | undefined, faces: readonly unknown[]): string {
  return character === undefined ? `--party-dice ${faces.join(",")}` : `--dice ${character}=${faces.join(",")}`;
}

export function diceOptions({ dice = {}, partyDice }: Faces): string {
  const own = Object.entries(dice).map(([character, faces]) => diceOption(character, faces));
  return words(...own, partyDice && diceOption(undefined, partyDice));
}

export function diceAdvice(wanted: readonly WantedDie[]): string {
  const options = wanted.map(({ character, sides }) => diceOption(character, [`D${sides}`]));
  return `Run it again with this added, and each face in place of its die: ${options.join(" ")}`;
}

async function askFor(die: WantedDie, typed: AsyncIterator<string>, dates: Dates): Promise<number> {
  const { name, purpose, sides, target, day } = die;
  const needs = target === undefined ? "" : `, needs ${target}`;
  for (;;) {
    process.stderr.write(printable(`${capitalized(dates(day))}, ${name}'s ${purpose} (d${sides}${needs}): `));
    const { done, value } = await typed.next();
    if (done) throw new Refusal("impossible", "No face was given, so nothing was stored.");
    const face = Number(value);
    if (Number.isInteger(face) && face >= 1 && face <= sides) return face;
    print([`A d${sides} shows 1 to ${sides}.`], process.stderr);
  }
}

/** Tries until the rules have every die that they want, asking for each if somebody is at the terminal. */
export async function withTableDice<Result>(
  given: Faces,
  dates: Dates,
  attempt: (dice: Faces) => Promise<Result>,
): Promise<{ readonly result: Result; readonly dice: Faces }> {
  // Not opened until a die is wanted, or it would swallow the rest of several pasted commands.
  let terminal: Interface | undefined;
  let typed: AsyncIterator<string> | undefined;
  try {
    for (let dice = given; ; ) {
      try {
        return { result: await attempt(dice), dice };
      } catch (error) {
        const wanted = error instanceof Refusal ? diceWanted(error.remedy) : [];
        if (wanted.length === 0 || !process.stdin.isTTY || !process.stderr.isTTY) throw error;
        terminal ??= createInterface({ input: process.stdin });
        typed ??= terminal[Symbol.asyncIterator]();
        for (const die of wanted) dice = withFaces(dice, [{ ...die, face: await askFor(die, typed, dates) }]);
      }
    }
  } finally {
    terminal?.close();
  }
}
