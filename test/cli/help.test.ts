import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exampleLine, takeGameCommand } from "@waybread/api/cli/grammar/game-command.ts";
import { createProgram } from "@waybread/api/cli/program.ts";
import { COMMANDS } from "@waybread/core";
import { Command } from "commander";
import { expect, test } from "vitest";
import { shell, wordsOf } from "./shell.ts";

function examplesOf(command) {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return [...help.matchAll(/^ {2}waybread (.*)$/gm)].map(([, line]) => line);
}

async function read(schema, line) {
  const command = new Command().exitOverride();
  const typed = takeGameCommand(command, schema);
  command.parse(wordsOf(line), { from: "user" });
  return typed();
}

test("the help lists a dozen commands, and says where the rest are", async () => {
  const help = await shell().say("--help");
  expect(/To begin with:\n(.*?)\n\n/s.exec(help)[1].match(/^ {2}\S+/gm)).toHaveLength(12);
  expect(help).toContain("waybread help all");
});

test("help all lists every game command, in groups", async () => {
  const help = await shell().say("help all");
  for (const { shape } of COMMANDS) expect(help).toMatch(new RegExp(`^  ${shape.type.value} `, "m"));
  expect(help).toMatch(/Corrections:\n {2}undo /);
});

test("help for one command has its usage, options and example, however it is asked for", async () => {
  const gm = shell();
  const help = await gm.say("help drink");
  expect(help).toContain("Usage: waybread drink <character> [pints] [options]");
  expect(help).toMatch(/--quality <choice> +fresh, bad, salt/);
  expect(help).toContain("waybread drink jepper 4");
  expect(await gm.say("drink --help")).toBe(help);
});

test.for(
  COMMANDS.filter(({ shape }) => !/^(batch|define-(hazard|roll-table|meter))$/.test(shape.type.value)).map((schema) => [
    schema.shape.type.value,
    exampleLine(schema),
    schema,
  ]),
)("%s %s means its schema's example", async ([, line, schema]) => {
  const [example] = schema.meta().examples;
  const presets = ["rules", "calendar"]
    .filter((name) => name in example)
    .map((name) => [name, { preset: example[name] }]);
  expect(await read(schema, line)).toEqual(schema.parse({ ...example, ...Object.fromEntries(presets) }));
});

test("every command has an example that gets as far as opening the ledger", async () => {
  // No store has this kind of address, so a command that was understood stops there, and does nothing.
  const gm = shell(undefined, "nowhere://ledger");
  const needNoLedger = /^(help|site|link|me|token|backups?|restore(?!-)|copy)\b/;
  const lines = createProgram().commands.flatMap((command) => {
    const examples = examplesOf(command);
    expect(examples, command.name()).not.toEqual([]);
    return examples;
  });
  for (const line of lines) {
    const [, named = ""] = /^(?:import\S*|invite-list)((?: [^-\s]\S*)+)/.exec(line) ?? [];
    for (const file of named.split(" ").filter(Boolean)) writeFileSync(join(gm.home, file), "");
    const [, file, contents] = /(\S+) +# which holds (.*)/.exec(line) ?? [];
    if (file) writeFileSync(join(gm.home, file), contents);
  }
  async function runRest() {
    for (let line = lines.pop(); line; line = lines.pop()) {
      const { stderr } = await gm.run(line, { env: { WAYBREAD_TOKEN: undefined } });
      expect(stderr, line).toMatch(
        needNoLedger.test(line)
          ? /^$|There is no ledger at|Only a file|built without its page/
          : /at a nowhere:\/\/ address/,
      );
    }
  }
  await Promise.all([runRest(), runRest()]);
  expect(readdirSync(gm.home).filter((name) => name.endsWith(".db"))).toEqual([]);
});
