import { getSystemErrorMap, inspect } from "node:util";
import { Refusal } from "@waybread/projections";
import { Damaged } from "@waybread/service/ledger/chain.ts";
import { diceWanted } from "@waybread/service/meaning/faces.ts";
import { StoreFailure } from "@waybread/service/store/store.ts";
import { CommanderError } from "commander";
import { DiscordFailure } from "../discord/client.ts";
import { datesIn, eventLines } from "./show/journal.ts";
import { section } from "./table.ts";
import { diceAdvice } from "./table-dice.ts";
import { print, printJson } from "./terminal.ts";

/** Where the ledger's advice names a field, the command line names its option. */
const IN_OPTIONS: readonly (readonly [RegExp, string])[] = [
  [/Use cascade (to [a-z ]+\.)$/, "Add --cascade $1"],
  [/with cascade, to go on\.$/, "with --cascade, to go on."],
  [/^Say which party:/, "Say which party, with --party:"],
  [/^Give startDay or a day to backdate to/, "Give --start-day or --day"],
];

function refusalLines({ message, remedy }: Refusal): string[] {
  const [{ command, stranded = [] }, dice] = [remedy, diceWanted(remedy)];
  const advice = IN_OPTIONS.reduce((text, [field, option]) => text.replace(field, option), message);
  return [
    command === undefined ? advice : `Command ${command + 1} of the batch: ${advice}`,
    ...(dice.length > 0 ? [diceAdvice(dice)] : []),
    ...section("With --cascade, these are struck out too", eventLines(stranded, datesIn(null))),
  ];
}

/** Nothing for an error that is a fault in Waybread. */
function explanation(error: unknown): string[] | undefined {
  if (error instanceof Refusal) return refusalLines(error);
  if (error instanceof StoreFailure || error instanceof DiscordFailure) return [error.message];
  if (error instanceof Damaged) return [error.message, 'Save what is whole with "waybread export --up-to-damage".'];
  const { errno = 0, path } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1];
  return cause ? [`Cannot ${path ? `use ${path}` : "go on"}: ${cause}.`] : undefined;
}

/** Says why a command failed, and sets the exit code. */
export function reportFailure(error: unknown, asJson: boolean): void {
  if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
  if (error instanceof CommanderError) {
    // Commander has already said its piece.
    process.exitCode = error.exitCode;
    const advice =
      "Put quotes around words that go together, and give other values as options. Add --help to see them.";
    if (error.code === "commander.excessArguments") print([advice], process.stderr);
    return;
  }
  process.exitCode = 1;
  const lines = explanation(error);
  print(lines ?? inspect(error).split("\n"), process.stderr);
  if (!asJson || !lines) return;
  printJson(error instanceof Refusal ? { detail: error.message, ...error.remedy } : { detail: lines.join(" ") });
}
