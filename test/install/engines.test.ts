import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { minVersion, satisfies } from "semver";
import { expect, test } from "vitest";

const root = resolve(import.meta.dirname, "../..");
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const oldest = minVersion(manifestIn(root).engines.node);

/** The folder of every package that an installed Waybread loads. */
function runtimeFolders(folder, found = new Set()) {
  for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
    const places = createRequire(join(folder, "package.json")).resolve.paths(`${name}/package.json`);
    const installed = realpathSync(places.map((place) => join(place, name)).find(existsSync));
    if (!found.has(installed)) runtimeFolders(installed, found.add(installed));
  }
  return found;
}

test("every package that Waybread runs on supports the oldest Node that Waybread declares", () => {
  const manifests = [...runtimeFolders(root)].map(manifestIn);
  expect(manifests.length).toBeGreaterThan(50);
  const needNewer = manifests.filter(({ engines }) => !satisfies(oldest, engines?.node ?? "*"));
  expect(needNewer.map(({ name, version, engines }) => `${name} ${version}: ${engines.node}`)).toEqual([]);
});

test("the README asks for the same Node", () => {
  expect(readFileSync(join(root, "README.md"), "utf8")).toContain(`${oldest.major}.${oldest.minor} or later`);
});
