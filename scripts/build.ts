// Bundles our packages into one folder: `dist`, or the folder given as the argument.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { build as bundle } from "esbuild";
import { build as buildPage } from "vite";

const root: string = resolve(import.meta.dirname, "..");
const out: string = resolve(root, process.argv[2] ?? "dist");
const { dependencies }: { dependencies: object } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

rmSync(out, { recursive: true, force: true });
await bundle({
  absWorkingDir: root,
  entryPoints: ["packages/api/src/main.ts"],
  outdir: out,
  bundle: true,
  // Separate chunks let a command start without loading the server.
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: Object.keys(dependencies),
});
if (existsSync(join(root, "packages/web/index.html"))) {
  await buildPage({ root: join(root, "packages/web"), logLevel: "warn", build: { outDir: join(out, "web") } });
}
