import { conditionMachine } from "@waybread/core";
import type { AnyStateNode } from "xstate";

function arrowsFrom(state: AnyStateNode): string[] {
  const signalsByTarget = new Map<string, string[]>();
  for (const [signal, [transition]] of state.transitions) {
    const target = transition?.target?.[0]?.key ?? state.key;
    signalsByTarget.set(target, [...(signalsByTarget.get(target) ?? []), signal]);
  }
  return [...signalsByTarget].map(([target, signals]) => `${state.key} --> ${target}: ${signals.join(", ")}`);
}

function linesWithin(parent: AnyStateNode): string[] {
  const start = parent.type === "compound" ? [`[*] --> ${parent.initial.target[0]?.key}`] : [];
  const states = Object.values<AnyStateNode>(parent.states).flatMap((state) => [
    ...(state.type === "atomic" ? [] : [`state ${state.key} {`, ...linesWithin(state), "}"]),
    ...arrowsFrom(state),
  ]);
  return [...start, ...states].map((line) => `  ${line}`);
}

/** The machine as a Mermaid block, for the manual. */
export function conditionDiagram(): string {
  return ["```mermaid", "stateDiagram-v2", ...linesWithin(conditionMachine.root), "```"].join("\n");
}
