import { given } from "../../engine/action.ts";
import { OUTCOMES, type Stage } from "./stage.ts";

/** Why a stage is left. `done` is for one that has nothing to wait for, once it has beaten. */
const EXITS = [...OUTCOMES, "passes", "fails", "lasts", "hurt", "rested", "short-rest", "long-rest", "done"] as const;
export type Exit = (typeof EXITS)[number];

export const NEXT = "next";
export const END = "end";

/** Where a way out says to go: a stage's name, `next` or `end`. Nothing if the stage has no such way out. */
export function goOf(stage: Stage, exit: Exit): string | undefined {
  switch (exit) {
    case "passes":
    case "fails":
      return stage[exit] && (stage[exit].go ?? NEXT);
    case "lasts":
      return stage.lasts && NEXT;
    case "hurt":
    case "rested":
    case "short-rest":
    case "long-rest":
      return stage.until === exit ? NEXT : undefined;
    case "done":
      return given(stage.lasts, stage.every, stage.until, stage.holds) > 0 ? undefined : NEXT;
    default:
      return stage[exit]?.go;
  }
}

export function exitsOf(stage: Stage): [Exit, go: string][] {
  return EXITS.flatMap((exit) => {
    const go = goOf(stage, exit);
    return go === undefined ? [] : [[exit, go]];
  });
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
  if (stage.every || exit === "lasts" || (exit === stage.until && exit !== "rested")) return false;
  return exit === "passes" || exit === "fails" ? stage[exit]?.count === 1 : true;
}

/** One way from a stage to another, by their places. */
interface Arrow {
  readonly from: number;
  readonly exit: Exit;
  readonly to: number;
}

export function arrowsOf(stages: readonly Stage[]): Arrow[] {
  return stages.flatMap((stage, from) =>
    exitsOf(stage).map(([exit, go]) => ({ from, exit, to: placeOf(stages, from, go) })),
  );
}

/** The places that some arrows lead to from a stage, at any remove. */
export function reachedFrom(start: number, arrows: readonly Arrow[]): Set<number> {
  const after = (place: number): number[] => arrows.flatMap(({ from, to }) => (from === place ? to : []));
  const reached = new Set(after(start));
  for (const place of reached) for (const further of after(place)) reached.add(further);
  return reached;
}
