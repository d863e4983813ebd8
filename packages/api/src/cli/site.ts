import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { refuse } from "@waybread/projections";
import * as z from "zod";
import { plainCommand } from "./grammar/define.ts";
import { said } from "./terminal.ts";

function isOursToWrite(folder: string): boolean {
  const page = join(folder, "index.html");
  if (existsSync(page)) return readFileSync(page, "utf8").includes('name="in-browser"');
  return !existsSync(folder) || readdirSync(folder).every((name) => name.startsWith(".") || name === "CNAME");
}

export const site = plainCommand({
  name: "site",
  description: "Write Waybread as static files, which keep campaigns in the browser and need no server",
  schema: () => z.object({ folder: z.string().describe("A new folder, or one that this wrote before") }),
  bare: ["folder"],
  examples: ["public"],
  run(typed) {
    const [folder, built] = [resolve(typed.folder), import.meta.dirname];
    if (!existsSync(join(built, "site"))) refuse("This copy of Waybread was built without its page.");
    if (!isOursToWrite(folder)) refuse(`${folder} has other files in it. Give a new folder, or an empty one.`);
    // Before the page that names them. An earlier release's stay, for whoever is still loading it.
    const filter = (file: string): boolean => !/\.(gz|br)$/.test(file);
    cpSync(join(built, "web/assets"), join(folder, "assets"), { recursive: true, filter });
    cpSync(join(built, "site"), folder, { recursive: true });
    return said({ folder }, `Waybread is in ${folder}. Put that folder on any host that has HTTPS.`);
  },
});
