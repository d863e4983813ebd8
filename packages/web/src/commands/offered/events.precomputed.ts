import { type CommandType, EVENTS } from "@waybread/core";
import { commandFor } from "@waybread/projections";
import { ALL_COMMANDS } from "./commands.precomputed.ts";

/** The command whose fields an event carries, and those of them that it does not store. */
export const ENTERED_BY = new Map<string, readonly [CommandType, unstored: readonly string[]]>(
  EVENTS.flatMap(({ shape }) => {
    const source = commandFor(shape.type.value, {});
    const command = ALL_COMMANDS.find(({ type }) => type === source?.type);
    const unstored = command?.fields.map(({ name }) => name).filter((name) => !(name in shape)) ?? [];
    return command ? [[shape.type.value, [command.type, unstored]]] : [];
  }),
);
