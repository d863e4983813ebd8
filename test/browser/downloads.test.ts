import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { ADA, asOwner, JEPPER, sees, server } from "./harness.ts";

const LINKS = ["Save the report", "The log, as a spreadsheet", "Day-by-day sheets"];

async function saved(page: Page, link: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: link }).click()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

async function withSecret() {
  const table = await server.campaign("adnd", ADA, JEPPER);
  await table.do("split", { name: "North", characters: ["ada"] });
  await table.do("afflict", { character: "ada", condition: "hallucinating", secret: true });
  await table.do("damage", { character: "jepper", hp: 2 });
  return asOwner(table, "/files?party=north");
}

test("every download follows the audience and the party, and one with secrets says so in its name", async () => {
  const page = await withSecret();
  for (const [label, hasSecrets] of [
    ["Players", false],
    ["GMs only", true],
  ] as const) {
    await page.getByLabel("Written for").selectOption({ label });
    for (const link of LINKS) {
      const { name, text } = await saved(page, link);
      expect([name.includes("with-secrets"), text.includes("hallucinating")], link).toEqual([hasSecrets, hasSecrets]);
      expect([text.includes("Ada"), text.includes("Jepper")], link).toEqual([true, false]);
    }
  }
  expect((await saved(page, "Save the ledger")).name).toContain("with-secrets");
});

test("the GM's report leaves the box before the players' arrives", async () => {
  const page = await withSecret();
  await page.getByLabel("Written for").selectOption({ label: "GMs only" });
  await sees(page.getByRole("main"), "hallucinating");
  await page.route(/report\.md/, () => {});
  await page.getByLabel("Party", { exact: true }).last().selectOption({ label: "Every party" });
  await page.getByLabel("Written for").selectOption({ label: "Players" });
  await page.locator(".loading").waitFor();
  expect(await page.content()).not.toContain("hallucinating");
});
