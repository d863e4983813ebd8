import { Command } from "commander";
import { COMMON_OPTIONS } from "./common-options.ts";
import { addFileCommands } from "./files.ts";
import { addServe } from "./serve.ts";

export function createProgram(): Command {
  const program = new Command("waybread");
  for (const option of COMMON_OPTIONS) program.addOption(option);
  addServe(program);
  addFileCommands(program);
  return program;
}
