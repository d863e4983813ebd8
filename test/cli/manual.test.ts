import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { shell } from "./shell.ts";

const manual = readFileSync(new URL("../../docs/command-line.md", import.meta.url), "utf8");
const blocks = (language) =>
  [...manual.matchAll(/```(\w+)\n([\s\S]*?)\n```/g)].filter((block) => block[1] === language).map((block) => block[2]);

test("every command in the manual runs, in order", async () => {
  const gm = shell();
  const env = { WAYBREAD_TOKEN: undefined };
  writeFileSync(join(gm.home, "commands.json"), blocks("json")[0]);
  const lines = blocks("sh").flatMap((block) => block.split("\n"));
  expect(lines.length).toBeGreaterThan(40);

  let printed = "";
  const fall = async () => (await gm.json("search --type damaged")).events.at(-1);
  const standIns = {
    ENTRY: async () => (await fall()).entry,
    EVENT: async () => (await fall()).id,
    BASIS: async () => /--basis (\w+)/.exec(printed)[1],
    INVITE: async () => /^[\da-f]{12}/m.exec(printed)[0],
  };
  for (const line of lines) {
    const [standIn] = /\b(ENTRY|EVENT|BASIS|INVITE)\b/.exec(line) ?? [];
    const typed = (standIn ? line.replace(standIn, await standIns[standIn]()) : line).replace(/^waybread /, "");
    if (!typed.startsWith("serve")) printed = await gm.say(typed, { env });
    // On a free port, and left running beside the rest.
    else await temporaryServer({ home: gm.home, db: gm.db, env, args: [...typed.split(" ").slice(1), "--port", "0"] });
  }
});
