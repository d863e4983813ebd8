import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { storeUnplayable } from "../stores/unplayable.ts";
import { asOwner, card, DESK, expectAccessible, JEPPER, press, sees } from "./harness.ts";

test("a campaign with an entry that cannot be played opens again at one press", async () => {
  const server = await temporaryServer();
  const table = await server.campaign("adnd", JEPPER);
  await table.do("pass-days", { days: 1 });
  await table.do("damage", { character: "jepper", hp: 3 });
  const page = await asOwner(table, "", DESK, server.origin);
  await page.waitForFunction(() => Object.values(localStorage).join().includes('"ready"'));
  await storeUnplayable(server, table.id, "first", 2);
  await page.reload();
  await sees(page.getByRole("alert"), "cannot be played");
  await expectAccessible(page);
  await press(page, "Undo that entry, and any after it");
  await sees(card(page, "Jepper"), "9/12");
  expect((await table.read("entries")).entries.filter(({ retracted }) => retracted)).toHaveLength(3);

  await server.stop();
  await press(page, "End day");
  await sees(page.locator("h1"), "Day 3");
});
