import { type AnyStateMachine, createMachine, transition } from "xstate";
import type { Hazard } from "./definition.ts";
import { END, type Exit, exitsOf, placeOf } from "./exits.ts";

/** A state for each stage, under its place and described by its name, and one past the last for the end. */
export function hazardMachine({ stages }: Hazard): AnyStateMachine {
  const states = stages.map((stage, place) => ({
    description: stage.name,
    on: Object.fromEntries(exitsOf(stage).map(([exit, go]) => [exit, `${placeOf(stages, place, go)}`])),
  }));
  return createMachine({ id: "hazard", initial: "0", states: { ...[...states, { description: END }] } as never });
}

/** For each stage, the place that each of its exits leads to. */
type Transitions = readonly Partial<Record<Exit, number>>[];

function tableOf(hazard: Hazard): Transitions {
  const machine = hazardMachine(hazard);
  return hazard.stages.map((stage, place) => {
    const state = machine.resolveState({ value: `${place}`, context: {} });
    const leads = exitsOf(stage).map(([type]) => [type, Number(transition(machine, state, { type })[0].value)]);
    return Object.fromEntries(leads);
  });
}

const MOST_REMEMBERED = 1_000;
const byDefinition = new WeakMap<Hazard, Transitions>();
// Each exposure stores its own copy of a definition, and asking the machine is far slower than replaying an event.
const byText = new Map<string, Transitions>();

/** Where the hazard's machine goes from a stage; nothing if the stage has no such exit. */
export function stageAfter(hazard: Hazard, stage: number, exit: Exit): number | undefined {
  let table = byDefinition.get(hazard);
  if (!table) {
    const text = JSON.stringify(hazard.stages);
    if (byText.size >= MOST_REMEMBERED) byText.clear();
    table = byText.get(text) ?? tableOf(hazard);
    byText.set(text, table);
    byDefinition.set(hazard, table);
  }
  return table[stage]?.[exit];
}

/** One transition of a hazard's machine. One past the last stage is the end. */
export interface Arrow {
  readonly from: number;
  readonly exit: Exit;
  readonly to: number;
}

export function arrowsOf(hazard: Hazard): Arrow[] {
  return tableOf(hazard).flatMap((exits, from) =>
    Object.entries(exits).map(([exit, to]) => ({ from, exit: exit as Exit, to })),
  );
}
