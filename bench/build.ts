import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";

const here: string = import.meta.dirname;
const root: string = join(here, "..");
export const PROBE: string = join(here, "dist/probes/main.js");
/** Outside this folder, where it would load the peers' versions of its own dependencies. */
export const PRODUCT: string = join(root, "node_modules/.cache/bench-product/main.js");

function dependenciesIn(folder: string): string[] {
  return Object.keys(JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).dependencies);
}

export function installPeers(): void {
  // npm writes this last, so an install that was interrupted is begun again.
  if (existsSync(join(here, "node_modules/.package-lock.json"))) return;
  console.error("Installing the peers. Their drivers may take some minutes to compile.");
  execSync("npm install --no-package-lock --no-audit --no-fund", { cwd: here, stdio: ["ignore", 2, 2] });
}

/** As it is released. */
export function buildProduct(): void {
  const script = [...process.execArgv, join(root, "scripts/build.ts"), dirname(PRODUCT)];
  execFileSync(process.execPath, script, { stdio: ["ignore", 2, 2] });
}

/** Bundled like the product, so that no loader runs while the clock does. */
export async function buildProbes(): Promise<void> {
  rmSync(dirname(PROBE), { recursive: true, force: true });
  await build({
    entryPoints: [join(here, "probes/main.ts")],
    outdir: dirname(PROBE),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    external: [...dependenciesIn(root), ...dependenciesIn(here), "playwright-core"],
  });
}
