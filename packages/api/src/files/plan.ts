import { type Command, type CommandOf, commandSchema, LIMITS } from "@waybread/core";
import { parsed, type Viewpoint } from "@waybread/projections";
import { at, type Spot, tooLarge } from "./fault.ts";
import { Findings } from "./findings.ts";
import type { ImportQuery } from "./queries.ts";

export type Step = CommandOf<"batch">["commands"][number];

/** The commands that a file comes to, each with the place that it came from. */
export class Plan {
  readonly commands: Step[] = [];
  readonly spots: Spot[] = [];
  readonly findings = new Findings();

  constructor(
    readonly view: Viewpoint,
    readonly query: ImportQuery,
  ) {}

  add(spot: Spot, fields: Readonly<Record<string, unknown>>): Step {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    const command = at(spot, () => {
      if (this.commands.length >= LIMITS.commandsPerBatch)
        tooLarge(`One import makes at most ${LIMITS.commandsPerBatch} commands. Bring the rest in as a second file.`);
      return parsed(commandSchema, Object.fromEntries(given)) as Step;
    });
    this.commands.push(command);
    this.spots.push(spot);
    return command;
  }

  get batch(): Command {
    const { kind, filename } = this.query;
    return { type: "batch", commands: this.commands, note: `Imported from ${filename || `a pasted ${kind}`}` };
  }
}
