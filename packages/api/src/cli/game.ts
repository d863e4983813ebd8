import { aboutOf, COMMANDS, type Command as GameCommand } from "@waybread/core";
import type { OptionValues } from "commander";
import type { Call } from "./calling.ts";
import { commonOptions } from "./common-options.ts";
import type { Subcommand } from "./grammar/define.ts";
import { exampleLine, type GameSchema, hasSubject, takeGameCommand } from "./grammar/game-command.ts";
import { LazyCommand } from "./grammar/schema-command.ts";
import { examples } from "./help.ts";
import { withCampaign } from "./opening.ts";
import { datesOf, outcomeLines } from "./outcome.ts";
import { datesIn, timeText } from "./show/journal.ts";
import { diceOptions, withTableDice } from "./table-dice.ts";
import { answer, type Said, said } from "./terminal.ts";

const GROUPS = ["Time:", "Characters:", "Parties:", "The campaign:", "Corrections:"] as const;

function groupOf(schema: GameSchema): (typeof GROUPS)[number] {
  const { group } = aboutOf(schema);
  if (group === "corrections") return "Corrections:";
  if (group === "time") return "Time:";
  if (group !== "party" && hasSubject(schema)) return "Characters:";
  return group === "party" || (group && "party" in schema.shape) ? "Parties:" : "The campaign:";
}

/** A session is played on the date that this computer's clock shows, where the ledger knows only UTC. */
function dated<Typed extends GameCommand>(typed: Typed): Typed {
  if (typed.type === "batch") return { ...typed, commands: typed.commands.map(dated) };
  if (typed.type !== "start-session") return typed;
  return { ...typed, playedOn: typed.playedOn ?? timeText(new Date().toISOString()).slice(0, 10) };
}

async function send(typed: GameCommand, call: Call, { preview, basis }: OptionValues): Promise<Said> {
  // A campaign that cannot be opened still takes the undo that mends it.
  const before = await datesOf(call).catch(() => datesIn(null));
  const given = { dice: typed.dice, partyDice: typed.partyDice };
  const { result, dice } = await withTableDice(given, before, (faces) =>
    call("command", { body: { ...typed, ...faces }, preview, basis }),
  );
  const asked = preview && dice !== given && `Its dice, in full, are: ${diceOptions(dice)}`;
  return said(result, outcomeLines(result, await datesOf(call)), asked);
}

function gameCommand(schema: GameSchema): Subcommand {
  return (program) =>
    new LazyCommand(program, schema.shape.type.value, schema.description ?? "", (command) => {
      const read = takeGameCommand(command, schema);
      examples(command, [exampleLine(schema)])
        .option("--preview", "Show what it would do, and store nothing")
        .option("--basis <basis>", "From a preview: do exactly that, or nothing if the ledger has moved")
        .action(async () => {
          const typed = dated(await read());
          await withCampaign(commonOptions(command), async (call) =>
            answer(command, await send(typed, call, command.opts())),
          );
        });
    });
}

/** One command for each of the game's schemas, by its heading in the help. */
export const GAME: Readonly<Record<string, readonly Subcommand[]>> = Object.fromEntries(
  GROUPS.map((group) => [group, COMMANDS.filter((each) => groupOf(each) === group).map(gameCommand)]),
);
