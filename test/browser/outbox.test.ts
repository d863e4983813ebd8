import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { type Server, temporaryServer } from "../product/server.ts";
import {
  ADA,
  asOwner,
  BORROWED,
  card,
  dialog,
  expectAccessible,
  openScreen,
  PHONE,
  press,
  sees,
  visit,
} from "./harness.ts";

async function atTheTable() {
  const server = await temporaryServer();
  const table = await server.campaign("adnd", ADA);
  await table.do("pass-days", { days: 2 });
  const page = await asOwner(table, "", BORROWED, server.origin);
  await card(page, "Ada").waitFor();
  const wounds = async () => (await table.read("events", { type: "damaged" })).events.filter((each) => !each.retracted);
  return { server, table, page, wounds };
}

const restart = ({ home, origin }: Server) => temporaryServer({ home, port: Number(new URL(origin).port) });
const unsaved = (page: Page) => page.getByRole("region", { name: "Not saved yet" });

async function wound(page: Page, hp: string) {
  await press(card(page, "Ada"), "Damage");
  await dialog(page).getByLabel("Hit points").fill(hp);
  await page.keyboard.press("Enter");
}

test("with the server stopped, an entry waits, every screen opens, and the entry outlasts a reload", async () => {
  const { server, page, wounds } = await atTheTable();
  await server.stop("SIGKILL");
  await wound(page, "3");
  await sees(unsaved(page), "Waiting to be saved: Ada: Damage (3)");
  await expectAccessible(page);
  for (const screen of ["Journal", "Supplies", "Marches", "Files", "Settings", "Table"]) {
    await openScreen(page, screen);
    await sees(page.getByRole("heading", { level: 1 }), screen === "Table" ? "Day 3" : screen.slice(1));
  }
  await press(page, "Day before");
  await sees(page.getByRole("main"), "Waybread is not answering");
  expect(await card(page, "Ada").count()).toBe(0);

  const address = page.url().split("?")[0];
  await page.goto("about:blank");
  await restart(server);
  await page.goto(address);
  await sees(card(page, "Ada"), "17/20");
  expect(await unsaved(page).count()).toBe(0);
  expect(await wounds()).toHaveLength(1);
});

test("with the server paused, entries wait in order, and no day is shown under another's heading", async () => {
  const { server, page, wounds } = await atTheTable();
  server.process.kill("SIGSTOP");
  await wound(page, "3");
  await sees(unsaved(page), "Waiting to be saved");
  await wound(page, "4");
  await sees(unsaved(page), "Damage (4)");
  await press(page, "Day before");
  await page.waitForURL(/day=2/);
  await sees(page.locator("h1"), "Day 3");

  server.process.kill("SIGCONT");
  await unsaved(page).waitFor({ state: "detached" });
  expect((await wounds()).map(({ hp }) => hp)).toEqual([4, 3]);
});

test("a cancelled entry does not count, whether or not the server had it", async () => {
  const { server, table, page, wounds } = await atTheTable();
  server.process.kill("SIGSTOP");
  await wound(page, "3");
  await press(unsaved(page), "Cancel");
  server.process.kill("SIGCONT");
  await sees(page.locator(".toast"), "Undone: Ada takes 3 damage");

  await server.stop("SIGKILL");
  await wound(page, "4");
  await unsaved(page).waitFor();
  await page.keyboard.press("Control+z");
  await restart(server);
  await wound(page, "5");
  await sees(card(page, "Ada"), "15/20");
  expect(await wounds()).toMatchObject([{ hp: 5 }]);
  expect((await table.read("events", { text: "4 damage" })).events).toEqual([]);
});

test("an entry whose answer was lost is stored once", async () => {
  const { server, page, wounds } = await atTheTable();
  await page.route(
    "**/commands?*",
    async (route) => {
      await server.call("POST", new URL(route.request().url()).pathname, route.request().postDataJSON(), {
        headers: { "idempotency-key": route.request().headers()["idempotency-key"] },
      });
      await route.abort();
    },
    { times: 1 },
  );
  await wound(page, "3");
  await sees(page.locator(".toast"), "Undo");
  expect(await wounds()).toHaveLength(1);
});

test("an entry that is refused after waiting stays on show, with the reason", async () => {
  const { server, table, page } = await atTheTable();
  await server.stop();
  await wound(page, "3");
  await unsaved(page).waitFor();
  expect((await server.cli("kill", "ada", "--campaign", table.id)).code).toBe(0);
  await restart(server);
  await sees(unsaved(page), "Not saved: Ada: Damage (3). Ada is dead");
  await page.reload();
  await press(unsaved(page), "Discard");
  await unsaved(page).waitFor({ state: "detached" });
});

test("a player's drink that waits while the day is ended is held with the reason", async () => {
  const { table } = await atTheTable();
  const player = await visit((await table.invite("player", "ada")).url, PHONE);
  await card(player, "Ada").waitFor();
  await player.route("**/commands?*", (route) => route.abort());
  await press(card(player, "Ada"), "Drink");
  await press(dialog(player), "Drink");
  await sees(unsaved(player), "Waiting to be saved");
  await table.do("pass-days", { days: 1 });
  await player.unrouteAll();
  await sees(unsaved(player), "That was entered on day 3, and Ada is now on day 4.");
  const drinks = async () => (await table.read("events", { type: "drank" })).events.filter(({ served }) => !served);
  expect(await drinks()).toEqual([]);
  await press(unsaved(player), "Enter it today");
  await unsaved(player).waitFor({ state: "detached" });
  expect(await drinks()).toMatchObject([{ day: 4 }]);
});

test("a GM can put a held entry on its day, and one that follows their own day's end is on the next", async () => {
  const { server, table, page, wounds } = await atTheTable();
  await server.stop();
  await wound(page, "3");
  await unsaved(page).waitFor();
  expect((await server.cli("pass-days", "1", "--campaign", table.id)).code).toBe(0);
  const again = await restart(server);
  await press(unsaved(page), "Put it on day 3");
  await press(dialog(page), /^Confirm/);
  await unsaved(page).waitFor({ state: "detached" });
  await sees(page.locator("h1"), "Day 4");

  await again.stop();
  await press(page, "End day");
  await unsaved(page).waitFor();
  await wound(page, "1");
  await sees(unsaved(page), "Damage (1)");
  await restart(server);
  await unsaved(page).waitFor({ state: "detached" });
  expect(await wounds()).toMatchObject([
    { hp: 1, day: 5 },
    { hp: 3, day: 3 },
  ]);
});

test("a held entry is put on its day at one confirming, though the page has yet to show the new day", async () => {
  const { server, table, page, wounds } = await atTheTable();
  await server.stop();
  await wound(page, "3");
  await unsaved(page).waitFor();
  expect((await server.cli("pass-days", "1", "--campaign", table.id)).code).toBe(0);
  await page.route(/\/(characters|parties)(\?|$)/, () => {});
  await restart(server);
  await press(unsaved(page), "Put it on day 3");
  await press(dialog(page), /^Confirm/);
  await unsaved(page).waitFor({ state: "detached" });
  expect(await wounds()).toMatchObject([{ hp: 3, day: 3 }]);
});

test("with the server away, three taps are three turns, and a bounce is one", async () => {
  const server = await temporaryServer();
  const table = await server.campaign("bx", ADA);
  await table.do("set-supplies", { items: { torch: 9 } });
  await table.do("light", { item: "torch" });
  const page = await asOwner(table, "", BORROWED, server.origin);
  const next = page.getByRole("button", { name: "Next turn" });
  await next.waitFor();
  await server.stop();
  await next.dblclick();
  for (const _tap of [2, 3]) await next.click();
  await expect.poll(() => unsaved(page).getByRole("button", { name: "Cancel" }).count(), { timeout: 20_000 }).toBe(3);
  await restart(server);
  await unsaved(page).waitFor({ state: "detached" });
  expect((await table.read("parties/party")).minute).toBe(30);
});

test("a day that waits behind a stop is held", async () => {
  const { table, page } = await atTheTable();
  await table.do("remind", { on: 4, text: "The duke arrives" });
  await page.route("**/commands?*", (route) => route.abort());
  for (const place of [0, 1]) {
    await press(page, "End day");
    await unsaved(page).getByRole("button", { name: "Cancel" }).nth(place).waitFor();
  }
  await page.unrouteAll();
  await sees(unsaved(page), "The duke arrives");
  expect((await table.read("parties/party")).day).toBe(4);
});

test("eight tabs of one browser all load, and all hear of an entry", async () => {
  const { server, table, page } = await atTheTable();
  const other = await server.campaign("adnd", ADA);
  const tabs = [page];
  for (const { id } of [other, table, other, table, other, table, other]) {
    const tab = await page.context().newPage();
    await tab.goto(`${server.origin}/campaigns/${id}`);
    await card(tab, "Ada").waitFor();
    tabs.push(tab);
  }
  for (const campaign of [table, other]) await campaign.do("damage", { character: "ada", hp: 2 });
  for (const tab of tabs) await sees(card(tab, "Ada"), "18/20");
});

test("what waits behind a death is held, and so is whatever would bring one unasked", async () => {
  const server = await temporaryServer();
  const table = await server.campaign("5e", ADA, { id: "bo", name: "Bo", maxHp: 5 });
  const page = await asOwner(table, "", BORROWED, server.origin);
  async function whileItIsSilent(...lines: string[]) {
    await card(page, "Ada").waitFor();
    await page.route("**/commands?*", (route) => route.abort());
    for (const [place, line] of lines.entries()) {
      await page.keyboard.press("Control+k");
      await dialog(page).getByRole("combobox").fill(line);
      await page.keyboard.press("Enter");
      await unsaved(page).getByRole("button", { name: "Cancel" }).nth(place).waitFor();
    }
    await page.unrouteAll();
  }

  await whileItIsSilent("ada dam 50", "end day");
  await sees(unsaved(page), "Not saved: End day. Ada has died since this was entered.");
  await press(unsaved(page), "Discard");

  await whileItIsSilent("bo exhaustion 6", "end day");
  await sees(unsaved(page), "Bo would die of it.");
  await sees(unsaved(page), "Not saved: End day. An entry before it is held.");
  expect(await table.read("characters/bo")).toMatchObject({ day: 1, condition: "conscious" });
  await unsaved(page).getByRole("button", { name: "Try again" }).first().click();
  await press(dialog(page), "Confirm");
  await sees(card(page, "Bo"), "Dead");
});
