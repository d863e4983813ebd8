import { existsSync, readFileSync } from "node:fs";
import { webhookAddress } from "@waybread/api/discord/address.ts";
import { inMessages } from "@waybread/service/files/out/messages.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { temporaryServer } from "../product/server.ts";
import { jepper } from "./cast.ts";
import { discordDouble, WEBHOOK_TOKEN } from "./discord-double.ts";

async function evening() {
  const discord = await discordDouble();
  const server = await temporaryServer({ env: discord.env });
  const gm = await server.campaign("adnd", jepper);
  await gm.do("start-session");
  for (const word of ["north", "south", "east"])
    await gm.do("note", { party: "party", text: `@everyone ${`${word} `.repeat(280)}` });
  await gm.do("end-session");
  const connect = () => server.call("PUT", `${gm.path}/discord`, { url: discord.url });
  await connect();
  const { messages } = await gm.read("sessions/1/recap");
  expect([messages.length, discord.calls.length]).toEqual([3, 0]);
  return {
    discord,
    server,
    gm,
    messages,
    connect,
    post: (body?) => server.call("POST", `${gm.path}/sessions/1/post`, body),
  };
}

test("an address is kept only if it is a Discord webhook's, and with nothing else in it", () => {
  const path = "/api/webhooks/123/abc-_1";
  expect(webhookAddress(` https://canary.discord.com${path}/?thread_id=9&wait=false#x\n`).href).toBe(
    `https://canary.discord.com${path}?thread_id=9`,
  );
  const others = [
    "http://discord.com",
    "https://discord.com.example",
    "https://discord.com@example.org",
    "https://discord.com:8443",
    "https://mydiscord.com",
  ];
  for (const typed of [
    ...others.map((origin) => origin + path),
    `https://discord.com${path}/../../../users/1`,
    `https://discord.com${path}/github`,
    "channel",
  ]) {
    expect(() => webhookAddress(typed), typed).toThrow("not a Discord webhook's address");
  }
});

test("any text is cut into messages that fit, with no word or character lost or broken", () => {
  const part = fc.tuple(fc.constantFrom("word ", "\n", "\n### Day\n", "x", "🐉", "\\*", "é", ". "), fc.nat(1_500));
  const squeezed = (text) => text.replace(/\s/g, "");
  const property = fc.property(fc.array(part, { maxLength: 6 }), (parts) => {
    const text = parts.map(([piece, times]) => piece.repeat(times)).join("");
    const messages = inMessages(text);
    expect(squeezed(messages.join(""))).toBe(squeezed(text));
    expect(
      messages.filter((each) => each === "" || each.length > 2_000 || !each.isWellFormed() || each.endsWith("\\")),
    ).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["removed", "DELETE", undefined],
  ["made a player", "PATCH", { role: "player" }],
])("a channel is disconnected when the GM who connected it is %s, and not when another is", async (_, method, body) => {
  const { server, gm, discord, post } = await evening();
  const [first, second, third] = [await gm.invite("gm"), await gm.invite("gm"), await gm.invite("gm")];
  const webhookWithout = async ({ inviteId }) => {
    await server.call(method, `${gm.path}/invites/${inviteId}`, body);
    return (await gm.read("discord")).webhook;
  };
  expect(await webhookWithout(first)).toBe("connected");
  await server.call("PUT", `${gm.path}/discord`, { url: discord.url }, { token: second.token });
  expect(await webhookWithout(third)).toBe("connected");
  expect(await webhookWithout(second)).toBe("none");
  expect([(await post()).status, discord.calls.length]).toEqual([422, 0]);
});

test("a recap names whoever was invited to play a character", async () => {
  const { server, gm, discord, post } = await evening();
  await server.call("POST", `${gm.path}/invites`, { name: "Sam", role: "player", characters: ["jepper"] });
  expect((await gm.read("sessions/1/recap")).recap.went).toContainEqual({ name: "Jepper", player: "Sam" });
  await post();
  expect(discord.channel[0]).toContain("**Jepper** (Sam)");
});

test("a recap is posted once, in order, pinging nobody, unless the GM asks again", async () => {
  const { discord, messages, post } = await evening();
  const answers = await Promise.all([post(), post()]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(discord.channel).toEqual(messages);
  expect(messages.join()).not.toContain("@everyone");
  for (const { url, headers, body } of discord.calls) {
    expect(url).toMatch(/^\/api\/v10\/webhooks\/\d+\/k+\?wait=true$/);
    expect(body.allowed_mentions).toEqual({ parse: [] });
    expect(headers["user-agent"]).toMatch(/^DiscordBot \(/);
  }
  await post({ again: true });
  await post({ text: "In my own words." });
  expect(discord.channel).toEqual([...messages, ...messages, "In my own words."]);
});

test.each([
  ["a fault", { status: 503 }, 502, "Discord is having trouble (503)"],
  ["silence", "drop", 502, "Discord did not answer"],
  ["a redirect", { status: 307, headers: { location: "/elsewhere" } }, 422, "does not follow"],
])("after %s, a retry goes on from the message that failed, in any process", async (_, reply, status, cause) => {
  const { discord, server, messages, post } = await evening();
  discord.replies.push(undefined, reply);
  const { body } = await post();
  expect(body).toMatchObject({ status, detail: expect.stringContaining(cause) });
  expect([body.detail.includes("1 of 3 messages"), discord.calls.length]).toEqual([true, 2]);
  expect((await server.cli("post")).stdout).toBe("Posted 2 messages to Discord.\n");
  expect(discord.channel).toEqual(messages);
});

test("a short pause is waited out, and a long one is passed on with no call meanwhile", async () => {
  const { discord, post } = await evening();
  const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "0.2" };
  discord.replies.push(
    { status: 429, body: { retry_after: 0.3 } },
    { status: 200, headers: spent },
    { status: 429, body: { retry_after: 1_200 } },
  );
  const { status, headers, body } = await post();
  expect([status, headers.get("retry-after")]).toEqual([429, "1200"]);
  expect(body.detail).toContain("Try again in 20 minutes. Posted so far: 1 of 3");
  const [first, second, third] = discord.calls.map(({ at }) => at);
  expect([second - first > 290, third - second > 190]).toEqual([true, true]);
  expect([(await post()).status, discord.calls.length]).toEqual([429, 3]);
});

test("a deleted webhook is not called again, and a new one gets the whole recap", async () => {
  const { discord, gm, messages, post, connect } = await evening();
  discord.replies.push({ status: 404, body: { code: 10_015, message: "Unknown Webhook" } });
  for (const answer of [await post(), await post()]) expect(answer.body.detail).toContain("Connect a new one");
  expect([discord.calls.length, await gm.read("discord")]).toEqual([1, { webhook: "gone" }]);
  await connect();
  await post();
  expect(discord.channel).toEqual(messages);
});

test("the address is in no answer, export or output, and is erased with its campaign", async () => {
  const { discord, server, gm, post, connect } = await evening();
  discord.replies.push({ status: 400, body: { message: discord.url } }, "drop");
  const refused = await server.call("PUT", `${gm.path}/discord`, { url: `${discord.url}/more` });
  const said = [
    refused.text,
    (await post()).text,
    await server.cli("post"),
    await gm.read("discord"),
    await gm.read("export"),
    server.printed(),
  ];
  expect(JSON.stringify(said)).not.toContain(WEBHOOK_TOKEN);

  const isStored = () =>
    [server.db, `${server.db}-wal`].filter(existsSync).some((file) => readFileSync(file).includes(WEBHOOK_TOKEN));
  expect(isStored()).toBe(true);
  await server.cli("discord", "--disconnect");
  expect([isStored(), (await post()).body.detail]).toEqual([false, expect.stringContaining("has no Discord webhook")]);
  await connect();
  await server.call("POST", `${gm.path}/archive`);
  await server.call("DELETE", gm.path);
  expect(isStored()).toBe(false);
});
