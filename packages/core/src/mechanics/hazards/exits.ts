import { given } from "../../engine/action.ts";
import { OUTCOMES, type OutcomeName, type Stage } from "./stage.ts";

/** Why a stage is left. `done` is for one that has nothing to wait for, once it has beaten. */
export type Exit = OutcomeName | "passes" | "fails" | "lasts" | "hurt" | "rested" | "done";

export const NEXT = "next";
export const END = "end";

function waits({ lasts, every, until, holds }: Stage): boolean {
  return given(lasts, every, until, holds) > 0;
}

/** Each way out of a stage, and where it says to go: a stage's name, `next` or `end`. */
export function exitsOf(stage: Stage): [Exit, string][] {
  const exits = OUTCOMES.map((name): [Exit, string | undefined] => [name, stage[name]?.go]);
  for (const name of ["passes", "fails"] as const) if (stage[name]) exits.push([name, stage[name].go ?? NEXT]);
  if (stage.lasts) exits.push(["lasts", NEXT]);
  if (stage.until) exits.push([stage.until, NEXT]);
  if (!waits(stage)) exits.push(["done", NEXT]);
  return exits.filter((exit): exit is [Exit, string] => exit[1] !== undefined);
}

/** The place of the stage that a `go` leads to. One past the last is the end, and −1 a stage that is not there. */
export function placeOf(stages: readonly Stage[], from: number, go: string): number {
  const name = go === NEXT ? (stages[from]?.leadsTo ?? NEXT) : go;
  if (name === NEXT) return from + 1;
  return name === END ? stages.length : stages.findIndex((stage) => stage.name === name);
}

/** Whether a stage can be left that way at the very moment that it is entered. */
export function takesNoTime(stage: Stage, exit: Exit): boolean {
  if (exit === "first" || stage.first?.go !== undefined) return exit === "first";
  if (stage.every || exit === "lasts" || exit === "hurt") return false;
  return exit === "passes" || exit === "fails" ? stage[exit]?.count === 1 : true;
}
