import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";

const here: string = import.meta.dirname;
const root: string = join(here, "..");

/** One version of the code, ready to be measured. */
export interface Build {
  readonly probe: string;
  /** The `waybread` command. */
  readonly product: string;
}

export const OURS: Build = {
  probe: join(here, "dist/probes/main.mjs"),
  // Outside this folder, where it would load the peers' versions of its own dependencies.
  product: join(root, "node_modules/.cache/bench-product/main.js"),
};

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
  const script = [...process.execArgv, join(root, "scripts/build.ts"), dirname(OURS.product)];
  execFileSync(process.execPath, script, { stdio: ["ignore", 2, 2] });
}

/** Bundles some of a checkout's benchmark as its product is, so that no loader runs while the clock does. */
export async function bundle(checkout: string, files: readonly string[], out: string): Promise<void> {
  const bench = join(checkout, "bench");
  await build({
    entryPoints: files.map((file) => join(bench, file)),
    outbase: bench,
    outdir: out,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    external: [...dependenciesIn(checkout), ...dependenciesIn(bench), "playwright-core"],
  });
}

export function buildProbes(): Promise<void> {
  rmSync(join(here, "dist"), { recursive: true, force: true });
  return bundle(root, ["probes/main.ts"], join(here, "dist"));
}
