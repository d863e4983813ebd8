import { once } from "node:events";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, onTestFinished, test } from "vitest";
import { OWNER_TOKEN, runCli, temporaryServer } from "../product/server.ts";
import { temporaryFolder } from "../stores/places.ts";

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const signIn = (server, headers) => server.call("POST", "/api/sign-in", { token: OWNER_TOKEN }, { headers });

test("with a public address, links use it and the cookie is for HTTPS only", async () => {
  const origin = "https://ledger.example";
  const server = await temporaryServer({ port: await freePort(), args: ["--public-url", `${origin}/`] });
  expect(server.link).toContain(`${origin}/sign-in?code=`);
  expect((await (await server.campaign("adnd")).invite("viewer")).url).toContain(`${origin}/invite#`);
  expect((await signIn(server, { origin })).headers.get("set-cookie")).toContain("; Secure");
  expect((await signIn(server, { origin: server.origin })).headers.get("set-cookie")).not.toContain("; Secure");
});

test.each([
  [["--trust-proxy"], true],
  [[], false],
])("with the flags %j, a proxy's word is taken: %s", async (args, isTaken) => {
  const server = await temporaryServer({ args });
  const { path } = await server.campaign("adnd");
  const headers = { "x-forwarded-proto": "https", "x-forwarded-host": "ledger.example" };
  const { url } = (await server.call("POST", `${path}/invites`, { name: "Pat", role: "viewer" }, { headers })).body;
  expect(new URL(url).origin).toBe(isTaken ? "https://ledger.example" : server.origin);
  expect((await signIn(server, headers)).headers.get("set-cookie").includes("; Secure")).toBe(isTaken);
});

test("on the local network, an invite has an address that a phone can reach", async () => {
  const server = await temporaryServer({ args: ["--host", "0.0.0.0"] });
  const outward = Object.values(networkInterfaces())
    .flat()
    .filter(({ internal, family }) => !internal && family === "IPv4")
    .map(({ address }) => address);
  const url = new URL((await (await server.campaign("adnd")).invite("viewer")).url);
  expect(outward.length > 0 ? outward : ["127.0.0.1"]).toContain(url.hostname);
  expect(server.origin).toBe(`http://127.0.0.1:${url.port}`);
});

test.each([
  [["--public-url", "https://ledger.example"], "short", /at least 16 characters/],
  [["--public-url", "https://ledger.example/waybread"], OWNER_TOKEN, /no path/],
  [["--public-url", "ledger.example"], OWNER_TOKEN, /a scheme and a host/],
])("serve %j with the token %s is refused", async (args, token, message) => {
  const run = await runCli(["serve", "--port", "0", ...args], {
    home: temporaryFolder(),
    env: { WAYBREAD_TOKEN: token },
  });
  expect(run.stderr).toMatch(message);
  expect(run.code).not.toBe(0);
});

test("the page is served at any address, and its assets compressed and for keeps", async () => {
  const build = `${inject("build")}-with-page`;
  onTestFinished(() => rmSync(build, { recursive: true, force: true }));
  cpSync(inject("build"), build, { recursive: true });
  mkdirSync(join(build, "web/assets"), { recursive: true });
  writeFileSync(join(build, "web/index.html"), "<title>Waybread</title>");
  writeFileSync(join(build, "web/assets/page-1.js"), "export {};");
  writeFileSync(join(build, "web/assets/page-1.js.gz"), gzipSync("export {};"));
  const server = await temporaryServer({ build });
  const get = (path) => server.call("GET", path, undefined, { token: null });

  for (const path of ["/", "/invite", "/campaigns/%C3%A5sa/journal?day=3", "/..%2fmain.js"]) {
    const { status, text, headers } = await get(path);
    expect([status, text, headers.get("cache-control")], path).toEqual([
      200,
      "<title>Waybread</title>",
      "public, max-age=0",
    ]);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'self';.*frame-ancestors 'none'$/);
    expect(headers.get("content-security-policy")).not.toMatch(/upgrade-insecure-requests|script-src/);
  }
  const preloads = async (path) => (await get(path)).headers.get("link")?.match(/(?<=<)[^>]+/g);
  expect(await preloads("/campaigns/%C3%A5sa/journal?day=3")).toContain("/api/campaigns/%C3%A5sa/characters");
  for (const path of ["/", "/campaigns/salt?asOf=7", "/campaigns/a,b;c"]) expect(await preloads(path)).toBeUndefined();

  const asset = await get("/assets/page-1.js");
  expect(asset.text).toBe("export {};");
  expect(Object.fromEntries(asset.headers)).toMatchObject({
    "content-encoding": "gzip",
    "cache-control": "public, max-age=31536000, immutable",
    "x-content-type-options": "nosniff",
  });
  for (const path of ["/assets/page-0.js", "/api/nothing", "/api"]) expect((await get(path)).body.status).toBe(404);
  expect((await server.call("GET", "/api/me")).headers.get("cache-control")).toBe("no-store");
});
