import { words } from "@waybread/core";
import type { Command } from "commander";

/** Ends a command's help with lines to try, each given as what follows its name. */
export function examples(command: Command, lines: readonly string[]): Command {
  const typed = lines.map((line) => `  ${words(command.parent?.name(), command.name(), line)}`);
  return command.addHelpText("after", ["", "Examples:", ...typed].join("\n"));
}

/** A field's name, as an option has it. */
export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
