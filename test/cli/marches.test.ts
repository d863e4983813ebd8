import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ADA, campaignWith, JEPPER, shell } from "./shell.ts";

const manual = readFileSync(new URL("../../docs/playing/west-marches.md", import.meta.url), "utf8");

test("the manual's week runs on the command line", async () => {
  const gm = shell();
  for (const line of [
    "new Marches --rules adnd",
    "add-character Ada --max-hp 8 --player Sam --town",
    "add-character Jepper --max-hp 9 --town",
  ])
    await gm.say(line);
  const printed = {};
  for (const [, line, name] of manual.matchAll(/^waybread (([\w-]+).*)$/gm)) printed[name] = await gm.say(line);
  expect(printed.roster).toMatch(/^Ada +Sam +1 +Well +town +day 1$/m);
  expect(printed.stores).toBe("The town's stores hold 20 lb of food.\n");
  expect(printed.sessions).toMatch(/^1 +The drowned bell .* bells +1–6 +ada, jepper$/m);
  expect(printed.recap).toContain("- Bells brought home 20 lb of food");
});

test("a list of players that is not UTF-8 is refused, and an invite can be named by its holder", async () => {
  const gm = await campaignWith([JEPPER]);
  expect(await gm.refused("invite-list -", { input: Buffer.from("Ren\xe9e", "latin1") })).toContain("not UTF-8");
  await gm.say("invite-list -", { input: "\ufeffRenée\nSam: Jepper" });
  await gm.say("revoke sam");
  expect((await gm.json("invites")).invites).toMatchObject([{ name: "Renée" }]);
});

test("status leaves out a first party that nobody used, and a second invite of one name is pointed out", async () => {
  const gm = await campaignWith([{ ...ADA, party: null }]);
  expect(await gm.say("status")).not.toContain("The Party");
  await gm.say("form-party Bells --characters ada");
  expect(await gm.say("status")).toMatch(/^Salt\n\nBells /);
  expect(await gm.say("invite Sam --role viewer")).not.toContain("Another member");
  expect(await gm.say("invite sam --role viewer")).toContain("Another member is called sam");
});

// At any hour, one of the two is on another date than UTC.
test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])("a session is dated by the clock in %s", async (timeZone) => {
  const gm = await campaignWith([JEPPER]);
  // A process reads its time zone once, so each of these has its own.
  const there = { env: { TZ: timeZone }, nodeOptions: ["--no-warnings"] };
  const today = () => new Date().toLocaleDateString("sv", { timeZone });
  const earliest = today();
  await gm.say("start-session", there);
  await gm.say("batch", { ...there, input: JSON.stringify([{ type: "end-session" }, { type: "start-session" }]) });
  const { sessions } = await gm.json("sessions");
  expect(sessions.map(({ playedOn }) => [earliest, today()].includes(playedOn))).toEqual([true, true]);
});
