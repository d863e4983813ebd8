import { expect, test } from "vitest";
import { simpleCalendar } from "../files/calendars.ts";
import { ADA, asOwner, dialog, expectAccessible, JEPPER, NARROW, press, sees, server } from "./harness.ts";

test("a calendar of one's own keeps no leap rule from a preset", async () => {
  const table = await server.campaign("5e", ADA);
  await table.do("pass-days", { days: 3 });
  const page = await asOwner(table, "/settings/calendar");
  expect(await page.getByLabel("Months").inputValue()).toBe("");
  await press(page, "January to December");
  await sees(page.getByRole("main"), "Leap rule");
  await page.getByLabel("Months").fill("Thaw 2\nLantern Night 1 festival\nSowing 30");
  await page.getByLabel("Month", { exact: true }).selectOption({ label: "Sowing" });
  await page.getByLabel("Day of the month").fill("1");
  await page.getByLabel("Year", { exact: true }).fill("412");
  await expectAccessible(page);
  await press(page, "Use this calendar");
  await sees(page.locator(".toast"), "The calendar is set");
  const { calendar } = await table.read("");
  expect(calendar.months).toEqual([
    { name: "Thaw", days: 2 },
    { name: "Lantern Night", days: 1, intercalary: true },
    { name: "Sowing", days: 30 },
  ]);
  expect([calendar.leap, (await table.read("days/3")).date]).toEqual([undefined, "Lantern Night 412"]);
});

test("another tool's calendar is previewed and brought in", async () => {
  const page = await asOwner(await server.campaign("5e", ADA), "/settings/calendar");
  const buffer = Buffer.from(JSON.stringify(simpleCalendar()));
  await page.getByLabel("Open a calendar…").setInputFiles({ name: "world.json", mimeType: "text/plain", buffer });
  await sees(dialog(page), "Today, day 1, is Oak, 10 Thaw 5 AF");
  await press(page, "Bring it in");
  await expect.poll(() => page.getByLabel("Months").inputValue()).toContain("Moot 0 festival");
});

test("the month marks parties, sessions and reminders, and days are shown and typed as dates", async () => {
  const table = await server.campaign("5e", ADA, JEPPER);
  await table.do("set-calendar", { calendar: "forgotten-realms" });
  await table.do("start-session", { title: "The ford" });
  await table.do("pass-days", { days: 3 });
  await table.do("end-session");
  await table.do("split", { name: "Scouts", characters: ["jepper"] });
  await table.do("pass-days", { party: "party", days: 5 });
  const page = await asOwner(table, "?party=party", NARROW);
  await sees(page.getByRole("navigation", { name: "Parties" }), "Scouts 4 Hammer");

  await press(page, /open the calendar/);
  await press(page, "Midwinter");
  await page.getByLabel("Of what").fill("The toll is due");
  await page.keyboard.press("Enter");
  await dialog(page)
    .getByRole("button", { name: /^Midwinter. The toll is due/ })
    .waitFor();
  await dialog(page)
    .getByRole("button", { name: /^4 Hammer.*The ford.*Today for Scouts/ })
    .waitFor();
  await expectAccessible(page);

  await page.getByLabel("Date or day number").fill("31 Hammer");
  await sees(dialog(page), "Give a date such as 9 Hammer");
  await page.getByLabel("Date or day number").fill("6 ham");
  await sees(dialog(page), "Day 6: 6 Hammer 1492 DR");
  await press(page, "Go");
  await sees(page.getByRole("banner"), "Looking back at the end of 6 Hammer");
});
