import { expect, test } from "vitest";
import { discordDouble } from "../http/discord-double.ts";
import { temporaryServer } from "../product/server.ts";
import {
  ADA,
  asOwner,
  card,
  choose,
  DESK,
  dialog,
  expectAccessible,
  JEPPER,
  PHONE,
  press,
  sees,
  server,
} from "./harness.ts";

const names = (page) => page.getByRole("table", { name: "Roster" }).getByRole("rowheader").allTextContents();

test("a party sets out from the roster on the town's stores, comes home, and its recap is posted", async () => {
  const discord = await discordDouble();
  const own = await temporaryServer({ env: discord.env });
  const table = await own.campaign("adnd", JEPPER, ADA);
  await table.do("set-supplies", { pounds: 20, items: { torch: 4 } });
  await table.do("damage", { character: "ada", hp: 5 });
  await table.do("return-to-town");
  const page = await asOwner(table, "/marches", DESK, own.origin);
  await page.getByRole("checkbox", { name: "Ada" }).check();
  await expectAccessible(page);
  await press(page, "Set out…");
  await page.getByLabel("On day").fill("4");
  await sees(dialog(page), "Ada 3 days: hp 15 → 18");
  await page.getByLabel("Pack for so many days").fill("7");
  await page.getByLabel("Torches to take").fill("3");
  await page.getByLabel("Start a session").check();
  await expectAccessible(page);
  await press(dialog(page), "Set out");
  await card(page, "Ada").waitFor();
  expect((await table.read("stores")).text).toBe("13 lb of food, 1 torch");

  await choose(page, "More for the party", "Come home");
  await press(page, "Come home and end the session");
  await sees(dialog(page).getByRole("article"), "Who went: Ada");
  await dialog(page).getByText("For Discord").click();
  await press(page, "Edit");
  await dialog(page).getByRole("textbox").fill("word ".repeat(500));
  await press(page, "Done");
  await press(page, "Connect Discord…");
  await page.getByLabel("Webhook address").fill(discord.url);
  await press(dialog(page), "Connect");
  discord.replies.push(undefined, { status: 500 });
  await press(page, "Post to Discord");
  await sees(dialog(page), "Posted so far: 1 of 2 messages");
  await expectAccessible(page);
  await press(page, "Post to Discord");
  await sees(dialog(page), "Posted 1 message to Discord");
  expect(discord.channel.join(" ")).toBe("word ".repeat(500).trim());
});

test("on a phone the roster sorts and filters, and the retired and the dead drop out", async () => {
  const town = ["Bo", "Cy", "Di"].map((name, level) => ({ name, level, maxHp: 9, class: "Thief", party: null }));
  const table = await server.campaign("adnd", ADA, ...town);
  await table.do("kill", { character: "di" });
  const page = await asOwner(table, "/marches", PHONE);
  await press(page, "Level");
  await expect.poll(() => names(page)).toEqual(["Bo", "Ada", "Cy"]);
  await page.getByLabel("Find").fill("thief");
  await expect.poll(() => names(page)).toEqual(["Bo", "Cy"]);
  await page.getByRole("checkbox", { name: "Bo" }).check();
  await expectAccessible(page);
  await choose(page, "More for those who are ticked", "Retire");
  await expect.poll(() => names(page)).toEqual(["Cy"]);
  await page.getByRole("checkbox", { name: "Cy" }).check();
  await choose(page, "More for those who are ticked", "Join a party…");
  expect(await dialog(page).locator(".chips label").allTextContents()).toEqual(["Cy"]);
});

test("a session is marked afterwards and edited, and the campaign is renamed", async () => {
  const table = await server.campaign("adnd", ADA);
  await table.do("note", { party: "party", text: "Before it" });
  await table.do("pass-days", { days: 2 });
  await table.do("note", { party: "party", text: "During it" });
  const page = await asOwner(table, "/marches/sessions");
  await press(page, "Mark one afterwards…");
  await page.getByLabel("From day").fill("2");
  await press(page, "Mark it");
  await choose(page, "More for session 1", "Edit…");
  await dialog(page).getByLabel("Title").fill("The ford");
  await press(page, "Save");
  await page.getByRole("heading", { name: "Session 1: The ford" }).waitFor();
  await choose(page, "More for session 1", "Read its journal");
  await sees(page.getByRole("main"), "During it");
  expect(await page.getByRole("main").textContent()).not.toContain("Before it");

  await page.goto(`${server.origin}/campaigns/${table.id}/settings/campaign`);
  await page.getByLabel("The campaign's name").fill("Saltmarch");
  await press(page, "Rename");
  await sees(page.getByRole("banner"), "Saltmarch");
});

test("the roster has the town as of today, and takes an entry for a later day", async () => {
  const table = await server.campaign("5e", JEPPER, ADA);
  await table.do("adjust", { character: "ada", exhaustion: 2 });
  await table.do("leave", { character: "ada" });
  await table.do("pass-days", { days: 9 });
  const page = await asOwner(table, "/marches");
  const row = page.getByRole("row", { name: /Ada/ });
  await sees(row, "Well Town Day 1");
  await page.getByRole("checkbox", { name: "Ada" }).check();
  await choose(page, "More for those who are ticked", "In town", "Damage…");
  expect(await page.getByLabel("On day").inputValue()).toBe("10");
  await page.getByLabel("On day").fill("8");
  await page.getByLabel("Hit points").fill("4");
  await press(dialog(page), "Preview");
  await sees(dialog(page), "exhaustion 2 → 0");
  await dialog(page).locator("button.primary").click();
  await sees(row, "Town Day 8");
});

test("a whole party that is sent to town comes home, and an unused first party is not offered", async () => {
  const table = await server.campaign("adnd", ...[JEPPER, ADA].map((each) => ({ ...each, party: null })));
  await table.do("form-party", { name: "Ada's party", characters: ["ada"] });
  await table.do("set-supplies", { pounds: 6 });
  await table.do("start-session");
  const page = await asOwner(table, "/marches");
  await page.getByRole("checkbox", { name: "Jepper" }).check();
  await choose(page, "More for those who are ticked", "Join a party…");
  expect(await dialog(page).getByRole("option").allTextContents()).toEqual(["Ada's party"]);
  await page.keyboard.press("Escape");
  await page.getByRole("checkbox", { name: "Jepper" }).uncheck();
  await page.getByRole("checkbox", { name: "Ada" }).check();
  await choose(page, "More for those who are ticked", "Send to town");
  await press(page, "Come home and end the session");
  await sees(dialog(page), "Ada's party comes home");
  expect((await table.read("stores")).text).toBe("6 lb of food");
  await page.keyboard.press("Escape");
  await page.getByRole("checkbox", { name: "Ada" }).check();
  await press(page, "Set out…");
  expect(await page.getByLabel("The party's name").inputValue()).toBe("Ada's party 2");
});
