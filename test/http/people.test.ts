import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { evolve, invitesTo } from "@waybread/api/access/invite-events.ts";
import { readPlayerList } from "@waybread/api/access/player-list.ts";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Server, startServer, temporaryServer } from "../product/server.ts";
import { ada, jepper } from "./cast.ts";
import { listen } from "./listener.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.remove());

const among = ["Jepper", "Ada", "Bo, the Bold"].map((name) => ({ id: name, name }));
const read = (text) => readPlayerList(text, among);

test.each([
  "Sam: Jepper, Ada",
  "Player\tCharacter\r\nSam\tJepper\r\n\r\nsam\tAda\r\n",
  "Sam\tJepper\tAda\t",
  '\uFEFFPlayer,Characters\nSam,"Jepper, Ada"',
  "Sam;Jepper;Ada",
  "  - Sam (jepper and ADA)",
  "1. Sam – Jepper & Ada",
  "Sam plays Jepper / Ada",
])("a list of players may be written %j", (text) => {
  expect(read(text)).toEqual([{ name: "Sam", characters: ["Jepper", "Ada"] }]);
});

test("a name may hold a comma, and a player may have no character yet", () => {
  expect(read("Lee, A.: Bo, the Bold\nKit")).toEqual([
    { name: "Lee, A.", characters: ["Bo, the Bold"] },
    { name: "Kit", characters: [] },
  ]);
});

test("a list gives everyone a link or nobody, and pasting it again doubles nobody", async () => {
  const gm = await server.campaign("adnd", jepper, ada);
  const paste = (text) => server.call("POST", `${gm.path}/invites/list`, { text });
  expect((await paste("Sam: Jeper\nKit: Ada\n: Ada")).body.detail).toBe(
    `Nobody was invited. Line 1: There is no character "Jeper". Did you mean "jepper"? Line 3: The player's name is missing.`,
  );
  expect((await gm.read("invites")).invites).toEqual([]);

  const [sam, kit] = (await paste("Sam: Jepper\nKit")).body.invites;
  expect(sam.url).toBe(`${server.origin}/invite#${sam.token}`);
  await server.open(gm.id, sam.token).do("eat", { character: "jepper" });
  const again = (await paste("Sam: Jepper\nkit: Ada\nLee")).body.invites;
  expect(again.map(({ name, token }) => [name, Boolean(token)])).toEqual([
    ["Sam", false],
    ["Kit", false],
    ["Lee", true],
  ]);
  await server.open(gm.id, kit.token).do("eat", { character: "ada" });
});

test("a change of role holds at once on the same link, for a live connection too", async () => {
  const gm = await server.campaign("adnd", jepper, ada);
  const guest = await gm.invite("gm");
  const listener = await listen(server, guest);
  await server.call("PATCH", `${gm.path}/invites/${guest.inviteId}`, { role: "player", characters: ["Ada"] });
  await listener.closed;
  expect((await guest.read("")).me).toEqual({ id: guest.inviteId, name: "A gm", role: "player", characters: ["ada"] });
  expect((await guest.send("pass-days", { days: 1 })).status).toBe(403);
});

test("someone whose link was replaced or revoked is told which", async () => {
  const gm = await server.campaign("adnd", jepper);
  const { token: first, inviteId } = await gm.invite("player", "jepper");
  const { token: second } = (await server.call("POST", `${gm.path}/invites/${inviteId}/link`)).body;
  const look = async (token) => (await server.call("GET", gm.path, undefined, { token })).body;
  expect(await look(first)).toMatchObject({ status: 401, revoked: "replaced" });
  expect((await look(second)).me).toMatchObject({ id: inviteId, characters: ["jepper"] });
  await server.call("DELETE", `${gm.path}/invites/${inviteId}`);
  const told = { status: 401, detail: "A GM has revoked your invite. Ask them for a new link." };
  expect(await look(second)).toMatchObject(told);
  expect((await server.call("POST", "/api/sign-in", { token: second })).body).toMatchObject(told);
  expect(await look("guessed")).not.toHaveProperty("revoked");
});

test("the owner's name is on their entries, from the page and the command line", async () => {
  const own = await temporaryServer();
  const gm = await own.campaign("adnd", jepper);
  await own.call("PATCH", "/api/me", { name: "Robin" });
  await own.cli("eat", "jepper");
  await own.cli("me", "Robin H");
  await gm.do("drink", { character: "jepper" });
  const { entries } = await gm.read("entries", { author: "owner", limit: 3 });
  expect(entries.map(({ author }) => author.name)).toEqual(["Robin H", "Robin", "Owner"]);

  writeFileSync(join(own.home, "players.txt"), "Sam: Jepper\n");
  const [, token] = /^Sam: http.*#(\w+)$/m.exec((await own.cli("invite-list", "players.txt")).stdout);
  const { id } = (await own.open(gm.id, token).read("")).me;
  await own.cli("edit-invite", id, "--role", "viewer");
  expect((await own.open(gm.id, token).read("")).me).toMatchObject({ role: "viewer", characters: ["jepper"] });
});

test.each([
  "Character,Level,Player\nJepper Vane,3,Sam\nAda,1,Sam\n,,Lee",
  "Our table\r\n\r\nPlayer Name\tCharacter 1\tCharacter 2\r\nSam\tJepper\tAda\r\nLee\t-\t",
  "| Name | Played by |\n| --- | --- |\n| Jepper Vane | Sam |\n| Ada | Sam |\n| | Lee |",
  "| Sam | Jepper | Ada |\n| Lee |",
  "Sam: Jepper and Ada\nLee",
])("the players in %j are invited", async (text) => {
  const gm = await server.campaign("5e", { name: "Jepper Vane", maxHp: 9 }, { name: "Ada", maxHp: 9 });
  expect((await server.call("POST", `${gm.path}/invites/list`, { text })).body.invites).toMatchObject([
    { name: "Sam", characters: ["jepper-vane", "ada"] },
    { name: "Lee", characters: [] },
  ]);
});

test.each([
  "Smith, Sam: Bram, the Bold, D’Arcy",
  "Smith, Sam: Bram and d'arcy",
  '"Smith, Sam","Bram, the Bold",D’Arcy',
  'Player,Character,Character 2\n"Smith, Sam","Bram, the Bold",D’Arcy',
])("names with a comma or a curly apostrophe are read whole in %j", (text) => {
  const cast = [
    { id: "b", name: "Bram, the Bold" },
    { id: "d", name: "D'Arcy" },
  ];
  expect(readPlayerList(text, cast)).toEqual([{ name: "Smith, Sam", characters: ["b", "d"] }]);
});

test.each([
  ["removed", "DELETE", undefined],
  ["made a player", "PATCH", { role: "player" }],
])("a GM who is %s cannot get back in by any link that they saw", async (_what, method, body) => {
  const owner = await server.campaign("adnd", jepper);
  const [gm, untouched, renewed] = [await owner.invite("gm"), await owner.invite("gm"), await owner.invite("viewer")];
  const spare = await gm.invite("gm");
  const further = await spare.invite("player", "jepper");
  const renewal = (await server.call("POST", `${gm.path}/invites/${renewed.inviteId}/link`, undefined, gm)).body;
  const listener = await listen(server, spare);

  expect((await server.call(method, `${gm.path}/invites/${gm.inviteId}`, body)).status).toBe(204);
  await listener.closed;
  for (const { token } of [spare, further, renewal])
    expect((await server.call("GET", gm.path, undefined, { token })).body.revoked).toBe("gm-removed");
  const waiting = (await untouched.read("invites")).invites.filter(({ needsLink }) => needsLink);
  expect(waiting.map(({ id }) => id)).toEqual([spare.inviteId, further.inviteId, renewed.inviteId]);

  const [again] = (await server.call("POST", `${gm.path}/invites/list`, { text: "A viewer" })).body.invites;
  expect((await server.open(gm.id, again.token).read("")).me.id).toBe(renewed.inviteId);
  const { stdout } = await server.cli("revoke", untouched.inviteId, "-c", gm.id);
  expect(stdout).toContain("need a new link, from replace-link: A gm, A player.");
});

test("a link from before release 3 is known to whoever was a GM when it was made", () => {
  const state = { standing: new Map(), revoked: new Map() };
  for (const [id, role] of Object.entries({ sam: "player", kit: "gm", lee: "player" }))
    evolve(state, { type: "invite-made", fingerprint: id, campaign: "salt", caller: { id, role } });
  expect(invitesTo("salt", state).map(({ knownTo }) => knownTo)).toEqual([[], [], ["kit"]]);
});
