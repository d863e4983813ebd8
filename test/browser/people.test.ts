import { expect, test } from "vitest";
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
  visit,
} from "./harness.ts";

test("a pasted list gives everyone a link, and a change of role reaches an open page", async () => {
  const table = await server.campaign("adnd", JEPPER, ADA);
  const gm = await asOwner(table, "/settings/people");
  await gm.getByLabel("Players and their characters").fill("Sam: Jepper\nKit: Ada");
  await press(gm, "Make everyone's links");
  const [, link] = /^Kit: (.*)$/m.exec(await gm.getByLabel("Invite links").inputValue());
  await sees(dialog(gm), "no phone can reach it");
  await expectAccessible(gm);
  await gm.keyboard.press("Escape");

  const kit = await visit(link, PHONE);
  await card(kit, "Ada").getByRole("button", { name: "Drink" }).waitFor();
  await choose(gm, "Change Kit", "Role and characters…");
  await dialog(gm).getByLabel("Role").selectOption({ label: "GM" });
  await press(dialog(gm), "Save");
  await kit.getByRole("button", { name: "End day" }).waitFor();
});

test("a link has a QR code once phones can reach the server", async () => {
  const shared = await temporaryServer({ args: ["--trust-proxy"] });
  const table = await shared.campaign("adnd", JEPPER);
  await table.invite("viewer");
  const gm = await asOwner(
    table,
    "/settings/people",
    { ...DESK, extraHTTPHeaders: { "x-forwarded-host": "marches.example" } },
    shared.origin,
  );
  await choose(gm, "Change A viewer", "New link…");
  await press(dialog(gm), "Make a new link");
  await gm.getByRole("img", { name: "QR code of A viewer's link" }).waitFor();
  expect(await gm.getByLabel("Invite link").inputValue()).toMatch(/^http:\/\/marches.example\/invite#/);
});

test("a revoked link says so, and a new one then works in the same tab", async () => {
  const table = await server.campaign("adnd", JEPPER);
  const { url, inviteId } = await table.invite("player", "jepper");
  await server.call("DELETE", `${table.path}/invites/${inviteId}`);
  const page = await visit(url, PHONE);
  await sees(page.getByRole("main"), "A GM has revoked your invite");
  await page.goto((await table.invite("player", "jepper")).url);
  await card(page, "Jepper").waitFor();
});

test("the owner chooses a name", async () => {
  const own = await temporaryServer();
  const page = await asOwner(await own.campaign("adnd", JEPPER), "", DESK, own.origin);
  await choose(page, /^Owner:/, "Your name…");
  await dialog(page).getByLabel("Name").fill("Robin");
  await press(dialog(page), "Save");
  await page.getByRole("button", { name: /^Robin:/ }).waitFor();
});

test("the owner deletes an archived campaign by typing its name, after saving its export", async () => {
  const own = await temporaryServer();
  const table = await own.campaign("adnd", JEPPER);
  await own.call("POST", `${table.path}/archive`);
  const page = await visit(own.link);
  await page.getByText("Archive (1)").click();
  await choose(page, "Change Test", "Delete…");
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByText("Save its export first").click()]);
  expect(saved.suggestedFilename()).toMatch(/^test.*\.jsonl$/);
  await page.getByLabel("Type the campaign's name").fill("Tes");
  await press(page, "Delete for good");
  await sees(dialog(page), "That is not its name");
  await page.getByLabel("Type the campaign's name").fill("Test");
  await press(page, "Delete for good");
  await page.getByText("Archive (1)").waitFor({ state: "detached" });
  expect((await own.call("GET", table.path)).status).toBe(404);
});

test("the owner is asked before an invite signs them out", async () => {
  const table = await server.campaign("adnd", JEPPER);
  const page = await asOwner(table);
  await page.goto((await table.invite("player", "jepper")).url);
  await sees(page.getByRole("main"), "signs you out as the owner");
  await expectAccessible(page);
  await press(page, "Sign out, and open the invite");
  await choose(page, /^A player/, "Sign out");
  await sees(page.getByRole("main"), "You are not signed in");
});

test("removing a GM says whose links will end, and marks them", async () => {
  const table = await server.campaign("adnd", JEPPER);
  await (await table.invite("gm")).invite("player", "jepper");
  const page = await asOwner(table, "/settings/people");
  await choose(page, "Change A gm", "Remove…");
  await sees(dialog(page), "A player will need");
  await press(dialog(page), "Remove");
  await sees(page.getByRole("main"), "Needs a new link");
});
