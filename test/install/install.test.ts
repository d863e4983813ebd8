// Installs from the package registry, as a user does, so it needs the network.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, test } from "vitest";

const root = resolve(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "waybread-install-"));
const source = join(scratch, "source");
// Without what pnpm and Vitest add for their scripts, which would lend the checkout's tools to the install.
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(WAYBREAD_|NODE_ENV|NODE_PATH|npm_(?!config_(registry|cache|userconfig)))/.test(name),
);
const env = {
  ...Object.fromEntries(inherited),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes(root))
    .join(":"),
};
const QUICKLY = ["--prefer-offline", "--no-audit", "--no-fund"];

async function run(cwd, program, ...words) {
  return (await promisify(execFile)(program, words, { cwd, env })).stdout;
}

async function freshClone(name) {
  await run(scratch, "git", "clone", "--quiet", source, name);
  return join(scratch, name);
}

async function play(waybread, expect) {
  const home = mkdtempSync(join(scratch, "home-"));
  const options = { cwd: home, env: { ...env, HOME: home, XDG_DATA_HOME: home } };
  const say = async (line) => (await promisify(execFile)(waybread, line.split(" "), options)).stdout;
  await say("new Salt --rules adnd");
  await say("add-character Jepper --max-hp 12 --con 16");
  await say("pass-days 7 --food none");
  expect(await say("day 7")).toMatch(/Jepper +No food for a seventh day.*CON 11 → 10/);

  const server = spawn(waybread, ["serve", "--port", "0"], { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    let link = "";
    for await (const line of createInterface(server.stdout)) {
      link = /http:\S+/.exec(line)?.[0] ?? "";
      if (link) break;
    }
    const page = await (await fetch(new URL("/", link))).text();
    const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], link));
    expect([script.status, script.headers.get("content-type")]).toEqual([200, expect.stringContaining("javascript")]);
  } finally {
    server.kill();
    await ended;
  }
}

// A repository of the files as they stand, committed or not.
beforeAll(async () => {
  cpSync(root, source, { recursive: true, filter: (path) => !["node_modules", ".git"].includes(basename(path)) });
  await run(source, "git", "init", "--quiet");
  await run(source, "git", "add", ".");
  const settings = ["user.name=test", "user.email=test@example.org", "commit.gpgsign=false"].flatMap((setting) => [
    "-c",
    setting,
  ]);
  await run(source, "git", ...settings, "commit", "--quiet", "--no-verify", "--message", "Snapshot");
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.skipIf(process.platform === "win32").concurrent("installed outside the checkout", { timeout: 600_000 }, () => {
  test("from a tarball packed in a fresh clone", async ({ expect }) => {
    const clone = await freshClone("packing");
    const tarball = (await run(clone, "npm", "pack", "--silent", "--pack-destination", scratch)).trim();
    rmSync(clone, { recursive: true });
    await run(scratch, "npm", "install", "--global", "--prefix", "global", ...QUICKLY, `./${tarball}`);
    await play(join(scratch, "global/bin/waybread"), expect);
  });

  test("from a git address", async ({ expect }) => {
    const project = join(scratch, "project");
    mkdirSync(project);
    await run(
      project,
      "npm",
      "install",
      "--prefix",
      ".",
      "--allow-git=all",
      ...QUICKLY,
      `git+${pathToFileURL(source)}`,
    );
    await play(join(project, "node_modules/.bin/waybread"), expect);
  });

  test("never from a pack whose page failed to build", async ({ expect }) => {
    const clone = await freshClone("broken");
    symlinkSync(join(root, "node_modules"), join(clone, "node_modules"));
    appendFileSync(join(clone, "packages/web/src/main.tsx"), 'import "./not-there.ts";\n');
    await expect(run(clone, "npm", "pack")).rejects.toThrow("not-there.ts");
    expect(existsSync(join(clone, "dist/main.js"))).toBe(true);
    expect(readdirSync(clone).filter((name) => name.endsWith(".tgz"))).toEqual([]);
  });
});
