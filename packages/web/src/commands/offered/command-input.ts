import type { CommandType, Values } from "@waybread/core";
import type { Faces } from "@waybread/service/meaning/faces.ts";
import { aboutCommand } from "./offered-commands.ts";

/** A command as a form has it. The server is the judge of its fields. */
export interface CommandInput extends Values, Faces {
  readonly type: CommandType;
  readonly commands?: readonly CommandInput[];
}

export function asOneEntry(commands: readonly CommandInput[]): CommandInput {
  return commands.length === 1 ? (commands[0] as CommandInput) : { type: "batch", commands };
}

/** Whether a GM should see what it does before it is entered: anything that reaches into the past, or far ahead. */
export function needsPreview(draft: CommandInput): boolean {
  if (draft.commands) return draft.commands.some(needsPreview);
  const { looksAhead, main = "" } = aboutCommand(draft.type);
  return (!!looksAhead && draft[main] !== 1) || isBackdated(draft);
}

export function mayKill(draft: CommandInput): boolean {
  return draft.commands?.every(mayKill) ?? !!aboutCommand(draft.type).mayKill;
}

export function isBackdated(command: CommandInput): boolean {
  return ["day", "before", "event"].some((field) => command[field] !== undefined);
}
