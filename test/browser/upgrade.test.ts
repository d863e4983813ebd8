import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OWNER_TOKEN } from "../product/server.ts";
import { asOwner, dialog, expectAccessible, journal, openScreen, press, sees, server } from "./harness.ts";

test("a campaign from 1.0.0 says that it has the mended rules, and Settings applies them to the past", async () => {
  const imported = await fetch(`${server.origin}/api/campaigns/import`, {
    method: "POST",
    headers: { authorization: `Bearer ${OWNER_TOKEN}`, "content-type": "application/x-ndjson" },
    body: readFileSync(join(import.meta.dirname, "../formats/v1/export.jsonl")),
  });
  expect(imported.status).toBe(201);
  const page = await asOwner(await imported.json(), "/settings");
  await expectAccessible(page);
  await press(page, "Preview the mended past");
  await sees(dialog(page), "The mended rules hold from 20 February");
  await press(dialog(page), /^Confirm/);
  await page.getByRole("heading", { name: "Apply mended rules" }).waitFor({ state: "detached" });
  await openScreen(page, "Table");
  await page
    .getByRole("link", { name: /^North/ })
    .or(page.getByRole("button", { name: /^North/ }))
    .first()
    .click();
  await sees(journal(page), "Waybread has mended some rules");
});
