import { readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { replaceOwnerToken, SIGN_IN_MINUTES, signInLink } from "@waybread/api/access/owner.ts";
import { PER_MINUTE } from "@waybread/api/http/guard.ts";
import { beforeEach, expect, test, vi } from "vitest";
import { OWNER_TOKEN, temporaryServer } from "../product/server.ts";
import { jepper } from "./cast.ts";
import { listen } from "./listener.ts";

beforeEach(() => void vi.stubEnv("WAYBREAD_TOKEN", undefined));

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((each) => each.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

/** Lighter than fetch, and free to name any host. */
const statusOf = (url, headers) =>
  new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));

/** Keeps the one cookie that a server sets. */
function browserAt(server) {
  const jar = { cookie: "", set: "" };
  async function call(method, path, body?, headers?) {
    const answer = await server.call(method, path, body, { token: null, headers: { cookie: jar.cookie, ...headers } });
    jar.set = answer.headers.get("set-cookie") ?? "";
    if (jar.set) [jar.cookie] = jar.set.split(";");
    return answer;
  }
  return {
    jar,
    call,
    open: (link) => call("GET", link.slice(server.origin.length)),
    enter: (token, headers?) => call("POST", "/api/sign-in", { token }, headers),
    me: async () => (await call("GET", "/api/me")).body,
  };
}

test("the sign-in link works once, for a cookie that scripts and other sites cannot use", async () => {
  const server = await temporaryServer();
  const [first, second] = [browserAt(server), browserAt(server)];
  expect(server.printed()).not.toContain(OWNER_TOKEN);
  await fetch(server.link, { method: "HEAD" });
  const answer = await first.open(server.link);
  expect([answer.status, answer.headers.get("location")]).toEqual([303, "/"]);
  expect(first.jar.set).toMatch(
    new RegExp(`^waybread-${new URL(server.origin).port}=\\w+;.*; HttpOnly; SameSite=Strict$`),
  );
  expect(first.jar.set).not.toContain(OWNER_TOKEN);
  expect(await first.me()).toEqual({ id: "owner", name: "Owner", owner: true });

  await second.open(server.link);
  expect(await second.me()).toMatchObject({ status: 401 });
  await first.open(server.link);
  expect(await first.me()).toMatchObject({ owner: true });
  await first.call("DELETE", "/api/sign-in");
  expect(first.jar.set).toContain("Max-Age=0");
  expect(await first.me()).toMatchObject({ status: 401 });
});

test("a made token is private, links expire, and a replacement drops all that the old one opened", async () => {
  const server = await temporaryServer({ env: { WAYBREAD_TOKEN: undefined } });
  const file = filesIn(server.home).find((path) => path.endsWith("owner-token"));
  const [folder, old] = [dirname(file), readFileSync(file, "utf8").trim()];
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const browser = browserAt(server);
  const then = new Date(Date.now() - (SIGN_IN_MINUTES + 1) * 60_000);
  for (const code of filesIn(join(folder, "sign-in-codes"))) utimesSync(code, then, then);
  await browser.open(server.link);
  expect(await browser.me()).toMatchObject({ status: 401 });
  await browser.open(signInLink(folder, server.origin));
  const { id } = (await browser.call("POST", "/api/campaigns", { name: "Test", rules: "adnd" })).body;
  const listener = await listen(server, { ...server.open(id), token: old });
  const viewer = await server.open(id, old).invite("viewer");
  const unused = signInLink(folder, server.origin);

  const token = replaceOwnerToken(folder);
  expect((await server.call("GET", "/api/me", undefined, { token: old })).status).toBe(401);
  expect((await server.call("GET", "/api/me", undefined, { token })).status).toBe(200);
  await browser.open(unused);
  expect(await browser.me()).toMatchObject({ status: 401 });
  await listener.closed;
  expect((await viewer.read("")).me.role).toBe("viewer");
});

test("a browser keeps an invite to each campaign, and nothing of the owner's behind them", async () => {
  const server = await temporaryServer();
  const [north, south, west] = await Promise.all([1, 2, 3].map(() => server.campaign("adnd", jepper)));
  const browser = browserAt(server);
  const seen = async () => (await browser.call("GET", "/api/campaigns")).body.campaigns.map(({ id }) => id);
  await browser.open(server.link);
  await browser.enter((await north.invite("gm")).token);
  await browser.enter((await south.invite("viewer")).token);
  expect(await seen()).toEqual([south.id, north.id]);
  await browser.enter((await north.invite("player", "jepper")).token);
  expect(await seen()).toEqual([north.id, south.id]);
  expect((await browser.call("GET", north.path)).body.me.role).toBe("player");
  expect((await browser.call("GET", south.path)).body.me.role).toBe("viewer");
  expect((await browser.call("GET", west.path)).status).toBe(404);
  expect((await browser.enter("wrong")).status).toBe(401);
  expect(await browser.me()).toMatchObject({ owner: false });

  await browser.call("DELETE", "/api/sign-in");
  expect(await browser.me()).toMatchObject({ status: 401 });
});

test("a lent browser is not the owner's once its invite is revoked, even with a cookie from release 2", async () => {
  const server = await temporaryServer();
  const guest = await (await server.campaign("adnd")).invite("viewer");
  const browser = browserAt(server);
  await browser.open(server.link);
  const owners = browser.jar.cookie;
  await browser.enter(guest.token);
  await server.call("DELETE", `${guest.path}/invites/${guest.inviteId}`);
  expect(await browser.me()).toMatchObject({ status: 401, revoked: "removed" });
  browser.jar.cookie = owners.replace("=", `=${guest.token}.`);
  expect(await browser.me()).toMatchObject({ status: 401, revoked: "removed" });
});

test("an invite's token is in no file, export or output", async () => {
  const server = await temporaryServer();
  const gm = await server.campaign("adnd", jepper);
  const player = await gm.invite("player", "jepper");
  expect(player.url).toBe(`${server.origin}/invite#${player.token}`);
  await player.do("eat", { character: "jepper" });
  const files = filesIn(server.home).map((file) => readFileSync(file, "latin1"));
  expect(files.join()).toContain("invite-made");
  const everything = [...files, await gm.read("export"), JSON.stringify(await gm.read("invites")), server.printed()];
  expect(everything.filter((text) => text.includes(player.token) || text.includes(OWNER_TOKEN))).toEqual([]);
});

test("another site's page cannot write, sign in or sign out", async () => {
  const server = await temporaryServer();
  const gm = await server.campaign("adnd");
  const browser = browserAt(server);
  await browser.open(server.link);
  const write = (headers) => browser.call("POST", `${gm.path}/commands`, { type: "note", text: "Rain" }, headers);
  const others = [
    { origin: "https://elsewhere.example" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ];
  for (const headers of others) {
    const signOut = await browser.call("DELETE", "/api/sign-in", undefined, headers);
    const answers = [await write(headers), await browser.enter(OWNER_TOKEN, headers), signOut];
    expect(answers.map(({ status }) => status)).toEqual([403, 403, 403]);
    expect(signOut.headers.get("access-control-allow-origin")).toBeNull();
  }
  expect((await write({ "content-type": "text/plain" })).status).toBe(415);
  expect((await write({ origin: server.origin })).status).toBe(201);
  expect((await write({ "sec-fetch-site": "same-origin" })).status).toBe(201);
});

test("a request from this computer under another site's name is a stranger's", async () => {
  const server = await temporaryServer();
  expect(await statusOf(`${server.origin}/api/campaigns`, { host: "rebound.example" })).toBe(401);
});

test("failed sign-ins and invited callers are limited, and the owner never is", async () => {
  const server = await temporaryServer();
  const gm = await server.campaign("adnd");
  const [eager, patient] = [await gm.invite("viewer"), await gm.invite("viewer")];
  async function statuses(token, count) {
    const tally = {};
    const client = async () => {
      while (count-- > 0) {
        const status = await statusOf(`${server.origin}/api/me`, { authorization: `Bearer ${token}` });
        tally[status] = (tally[status] ?? 0) + 1;
      }
    };
    await Promise.all(Array.from({ length: 8 }, client));
    return tally;
  }
  const { failedSignIns, invitedCalls } = PER_MINUTE;
  expect(await statuses("wrong", failedSignIns + 5)).toEqual({ 401: failedSignIns, 429: 5 });
  const refused = await browserAt(server).enter("wrong", { "x-forwarded-for": "192.0.2.1" });
  expect([refused.status, refused.headers.has("retry-after")]).toEqual([429, true]);
  expect((await browserAt(server).open(server.link)).status).toBe(303);
  expect(await statuses(eager.token, invitedCalls + 5)).toEqual({ 200: invitedCalls, 429: 5 });
  expect(await statuses(patient.token, 5)).toEqual({ 200: 5 });
  expect(await statuses(OWNER_TOKEN, invitedCalls + 5)).toEqual({ 200: invitedCalls + 5 });
});
