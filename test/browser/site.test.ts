// What only the edition with no server has. WAYBREAD_EDITION=site runs the table's own tests on it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { temporaryFolder } from "../stores/places.ts";
import {
  ADA,
  card,
  DESK,
  dialog,
  expectAccessible,
  IN_FIREFOX,
  isWhole,
  openScreen,
  PHONE,
  press,
  sees,
  server,
  visit,
} from "./harness.ts";
import { clientIn, type Site, startSite } from "./site.ts";

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.remove());

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const safekeeping = (page: Page) => page.getByRole("region", { name: "Safekeeping" });

async function atTheTable(at = site, options = DESK) {
  const page = await visit(at.url, options);
  const table = await clientIn(page, at).campaign("bx", ADA);
  await page.getByRole("link", { name: /^Test/ }).click();
  await card(page, "Ada").waitFor();
  return { page, table };
}

async function downloaded(page: Page, start: () => Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), start()]);
  const file = join(temporaryFolder(), download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

test("the files go only into a folder that is new, or is theirs", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "index.html"), "A blog");
  expect(await server.cli("site", folder)).toMatchObject({ code: 1, stderr: expect.stringContaining("other files") });
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("A blog");
  expect((await server.cli("site", site.folder)).code).toBe(0);
});

test("after one visit the demo, imports and reports work with no network, and nothing offers a server's work", async () => {
  const page = await visit(site.url, PHONE);
  await sees(page.getByRole("main"), "restore that on a Waybread server");
  await isKept(page);
  site.network.isOn = false;
  onTestFinished(() => void Object.assign(site.network, { isOn: true }));
  await press(page, "Open the demo campaign");
  await press(page, "End day");
  await sees(page.locator("h1"), "Day 45");
  await sees(safekeeping(page), "Never saved to a file");
  await expectAccessible(page);

  await openScreen(page, "Files");
  // Firefox counts a script that a reload calls off as an error, so the report's are loaded first.
  await sees(page.getByRole("main"), "Jepper");
  await page.reload();
  await isWhole(page);
  await sees(page.getByRole("main"), "Jepper");
  const roster = { name: "party.csv", mimeType: "text/csv", buffer: Buffer.from("Name,HP\nMaren,31\n") };
  const file = join(temporaryFolder(), roster.name);
  writeFileSync(file, roster.buffer);
  await page.locator("input[type=file]").first().setInputFiles(file);
  await sees(dialog(page), "Maren");
  await page.keyboard.press("Escape");
  const table = clientIn(page, site).open("the-salt-marches");
  for (const report of ["report.md", "log.csv", "sheets.csv"]) expect(await table.read(report)).toMatch(/Jepper/);

  await openScreen(page, "Settings");
  await page.getByRole("link", { name: "Campaign", exact: true }).click();
  await page.getByRole("button", { name: "Rename" }).waitFor();
  await press(page, /: theme$/);
  expect(await page.locator("body").textContent()).not.toMatch(/invite|Discord|Sign out/i);
});

test.skipIf(IN_FIREFOX)("a session's end offers the file in one tap, and it goes to a server and back", async () => {
  const { page, table } = await atTheTable();
  await table.do("start-session");
  await press(page, "End day");
  await press(page, "End the session");
  await sees(dialog(page), "Never saved to a file");
  const file = await downloaded(page, () => press(dialog(page), "Save to a file"));
  await sees(dialog(page), "with nothing new since");
  await page.keyboard.press("Escape");
  await press(page, "End day");
  await sees(safekeeping(page), "and played since");

  expect((await server.cli("import", file, "--id", "moved")).code).toBe(0);
  await server.open("moved").do("damage", { character: "ada", hp: 5 });
  expect((await server.cli("verify", "--campaign", "moved")).stdout).toContain("Whole");
  const back = join(temporaryFolder(), "back.jsonl");
  await server.cli("export", back, "--campaign", "moved");
  await page.getByRole("link", { name: /All campaigns/ }).click();
  await sees(page.getByRole("navigation", { name: "Your campaigns" }), "Last saved to a file");
  await page.locator("input[type=file]").setInputFiles(back);
  await press(page, "Restore");
  await sees(card(page, "Ada"), "15/20");
});

test("two tabs that write at once end with one ledger, and each shows the other's entries", async () => {
  const { page, table } = await atTheTable();
  const second = await page.context().newPage();
  await second.goto(page.url());
  const other = clientIn(second, site).open(table.id);
  const notes = (tab, name) => Array.from({ length: 15 }, (_, each) => tab.do("note", { text: `${name} ${each}` }));
  await Promise.all([...notes(table, "one"), ...notes(other, "two")]);
  await press(second, "End day");
  await page.bringToFront();
  await sees(page.locator("h1"), "Day 2");
  expect((await table.read("events", { type: "noted" })).events).toHaveLength(30);
  expect(await other.read("export")).toBe(await table.read("export"));
});

test.skipIf(IN_FIREFOX)(
  "with no room left, an entry is refused with the cause, and goes in once there is room",
  async () => {
    const page = await visit(site.url);
    const browser = await page.context().newCDPSession(page);
    const { origin } = new URL(site.url);
    await isKept(page);
    const { usage } = await browser.send("Storage.getUsageAndQuota", { origin });
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: usage + 200_000 });
    const table = await clientIn(page, site).campaign("bx", ADA);
    await page.getByRole("link", { name: /^Test/ }).click();
    let stored = 0;
    for (const length of [1_900, 1]) {
      const note = () =>
        table.send("note", {
          text: Array.from({ length }, () => String.fromCharCode(0x4e00 + Math.random() * 9_999)).join(""),
        });
      while (stored < 2_000 && (await note()).status === 201) stored++;
    }
    await press(page, "End day");
    await sees(page.locator(".toast"), "no room left, so nothing was stored");
    await sees(page.locator("h1"), "Day 1");
    const saved = await downloaded(page, () => press(page, "Save to a file"));
    expect(readFileSync(saved, "utf8").match(/"type":"noted"/g)).toHaveLength(stored);

    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await press(page, "End day");
    await sees(page.locator("h1"), "Day 2");
  },
);

test("a new release interrupts nobody, waits until every tab is closed, and then takes over whole", async () => {
  const own = await startSite();
  onTestFinished(own.remove);
  const { page } = await atTheTable(own);
  await isKept(page);
  for (const name of ["sw.js", "index.html"]) {
    const file = join(own.folder, name);
    writeFileSync(file, readFileSync(file, "utf8").replace("<title>", "<meta name=newer><title>"));
  }
  const isNewer = (tab: Page) => tab.locator("meta[name=newer]").count();
  await page.evaluate("window.isSamePage = true");
  await page.evaluate("navigator.serviceWorker.ready.then((kept) => kept.update()).then(() => {})");
  await expect
    .poll(() => page.evaluate("navigator.serviceWorker.ready.then((kept) => !!kept.waiting)"), { timeout: 20_000 })
    .toBe(true);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await press(second, "End day");
  await sees(second.locator("h1"), "Day 2");
  expect([await isNewer(page), await isNewer(second), await page.evaluate("isSamePage")]).toEqual([0, 0, true]);
  const address = page.url();
  await Promise.all([page.close(), second.close()]);
  own.network.isOn = false;
  async function opensNewer() {
    const tab = await page.context().newPage();
    await tab.goto(address);
    await sees(tab.locator("h1"), "Day 2");
    return isNewer(tab).finally(() => tab.close());
  }
  await expect.poll(opensNewer, { timeout: 60_000, interval: 2_000 }).toBe(1);
});

test.skipIf(IN_FIREFOX)("a file is kept up to date, and is never written over with less", async () => {
  const { page, table } = await atTheTable();
  // No test can work the browser's own dialog, so this picks a file in its private folder.
  await page.evaluate(`void (showSaveFilePicker = () =>
    navigator.storage.getDirectory().then((folder) => folder.getFileHandle("kept.jsonl", { create: true })))`);
  const kept = () => page.evaluate("showSaveFilePicker().then((it) => it.getFile()).then((it) => it.text())");
  const leave = () => page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await press(page, "Keep a file up to date…");
  await sees(safekeeping(page), "kept.jsonl is kept up to date");
  await press(page, "End day");
  await sees(safekeeping(page), "and played since");
  await sees(safekeeping(page), "with nothing new since");
  expect(await kept()).toBe(await table.read("export"));

  const another = await (await server.campaign("5e")).read("export");
  await page.evaluate(
    `showSaveFilePicker().then((it) => it.createWritable()).then((it) => it.write(${JSON.stringify(another)}).then(() => it.close()))`,
  );
  await press(page, "End day");
  await sees(safekeeping(page), "and played since");
  await leave();
  await sees(safekeeping(page), "has entries that this campaign lacks");
  expect(await kept()).toBe(another);
});
