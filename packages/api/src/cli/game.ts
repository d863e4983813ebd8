import { aboutOf, COMMANDS, type Command as GameCommand } from "@waybread/core";
import type { Command } from "commander";
import { exampleLine, type GameSchema, hasSubject, takeGameCommand } from "./grammar/game-command.ts";
import { addLazyCommand } from "./grammar/schema-command.ts";
import { examples } from "./help.ts";
import { withCampaign } from "./opening.ts";
import { datesOf, outcomeLines, withTerms } from "./outcome.ts";
import { timeText } from "./show/journal.ts";
import { diceOptions, withTableDice } from "./table-dice.ts";
import { answer } from "./terminal.ts";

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

function send(typed: GameCommand, command: Command): Promise<void> {
  const { preview, basis } = command.opts();
  return withCampaign(command, async (call) => {
    // A campaign that cannot be opened still takes the undo that mends it.
    const before = await datesOf(call).catch(() => () => null);
    const given = { dice: typed.dice, partyDice: typed.partyDice };
    const { result, dice } = await withTableDice(given, before, (faces) =>
      call("command", { body: { ...dated(typed), ...faces }, preview, basis }),
    );
    const asked = preview && dice !== given ? [`Its dice, in full, are: ${diceOptions(dice)}`] : [];
    const dates = await datesOf(call);
    answer(command, result, (outcome) => [...outcomeLines(outcome, dates), ...asked]);
  });
}

/** One command for each of the game's schemas. */
export function addGameCommands(program: Command): void {
  for (const group of GROUPS) {
    program.commandsGroup(group);
    for (const schema of COMMANDS.filter((each) => groupOf(each) === group)) {
      addLazyCommand(program, schema.shape.type.value, schema.description ?? "", (command) => {
        const typed = takeGameCommand(command, schema);
        examples(withTerms(command), [exampleLine(schema)]).action(async () => send(await typed(), command));
      });
    }
  }
}
