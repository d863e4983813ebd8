// Builds for `npm pack` and for an install from git. It is plain JavaScript, since the build tools may not be there yet.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

// Under `npm install -g`, these would send our build tools to the global folder too.
const { npm_config_global, npm_config_location, npm_config_prefix, ...env } = process.env;

/** @type {(command: string) => void} */
const run = (command) => {
  // Standard output is left to npm, whose `pack` prints the tarball's name there.
  execSync(command, { env, stdio: ["ignore", process.stderr, process.stderr] });
};

if (!existsSync("node_modules/tsx")) {
  /** @type {{ packageManager: string }} */
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  run(`npx -y ${packageManager} install --frozen-lockfile --ignore-scripts --prod=false`);
}
run("node --import tsx scripts/build.ts");
