import { Command } from "commander";
import { version } from "../../../../package.json";
import { CAMPAIGNS } from "./campaigns.ts";
import { addCommonOptions, commonOptions } from "./common-options.ts";
import { reportFailure } from "./failure.ts";
import { FILES } from "./files.ts";
import { GAME } from "./game.ts";
import { examples } from "./help.ts";
import { LIBRARY } from "./library.ts";
import { MARCHES } from "./marches.ts";
import { QUESTIONS } from "./questions.ts";
import { SAFEKEEPING } from "./safekeeping.ts";
import { addServe } from "./serve.ts";
import { SHARING } from "./sharing.ts";
import { site } from "./site.ts";
import { print } from "./terminal.ts";

const GROUPS = {
  "Getting started:": [site, ...CAMPAIGNS],
  "Questions:": QUESTIONS,
  ...GAME,
  "Your library:": LIBRARY,
  "West Marches:": MARCHES,
  "Sharing:": SHARING,
  "Files:": FILES,
  "Safekeeping:": SAFEKEEPING,
};

/** What a new GM needs in any game, in the order in which they need it. */
const FIRST = "serve new add-character set-supplies status pass-days damage heal note day why undo".split(" ");

/** The help lists the first dozen, and `help all` every command. */
function addShortHelp(program: Command): void {
  const all = program.command("all", { hidden: true }).description("List every command");
  const [settings, whole] = [program.configureHelp(), program.helpInformation.bind(program)];
  all.helpInformation = whole;
  all.addHelpText("after", "\nExamples:\n  waybread help all").action(() => all.outputHelp());
  // Only while it is written, since a misspelt command is looked for among those that are listed.
  program.helpInformation = (context) => {
    const first = FIRST.flatMap((name) => program.commands.filter((each) => each.name() === name));
    program.configureHelp({ ...settings, visibleCommands: () => first });
    for (const command of first) command.helpGroup("To begin with:");
    const text = whole(context);
    program.configureHelp(settings);
    return `${text}\nFor all the other commands: waybread help all\n`;
  };
}

export function createProgram(): Command {
  const program = new Command("waybread")
    .description("A campaign ledger for game masters. For more about a command: waybread help COMMAND")
    .version(version, "-V, --version", "Show the version")
    .helpOption("-h, --help", "Show this help")
    .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: (text) => print(text.trimEnd().split("\n"), process.stderr) })
    .exitOverride();
  addCommonOptions(program);

  program.commandsGroup("Getting started:").helpCommand("help [command]", "Explain a command, with examples");
  addServe(program);
  for (const [heading, commands] of Object.entries(GROUPS))
    for (const subcommand of commands) program.commandsGroup(heading).addCommand(subcommand(program));
  addShortHelp(program);

  return examples(program, [
    'new "The Salt Marches" --rules adnd',
    "add-character Jepper --max-hp 12 --con 16",
    "pass-days 7 --food none",
    "day 7",
    "undo",
  ]);
}

/** Runs what was typed after `waybread`. A failure is printed, and sets the exit code. */
export async function runProgram(words: readonly string[]): Promise<void> {
  const program = createProgram();
  await program
    .parseAsync(words, { from: "user" })
    .catch((error: unknown) => reportFailure(error, commonOptions(program).json ?? false));
}
