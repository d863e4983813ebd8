// Vitest fails the run on an uncaught exception or an unhandled rejection, which is how the client's worst faults show.
import { openStore } from "@waybread/api/stores/open-store.ts";
import { describe, expect, test, vi } from "vitest";
import { longNote, meals, readAll } from "./entries.ts";
import { callErrors } from "./eventstoredb-wire.ts";
import { opened, temporaryDouble } from "./places.ts";

const soon = { timeout: 30_000 };
const impatient = "&defaultDeadline=1000";

async function given(options = "") {
  const double = await temporaryDouble();
  return { double, store: await opened(double.address + options) };
}

function gate() {
  let open: (value?: unknown) => void;
  const passed = new Promise((resolve) => {
    open = resolve;
  });
  return { passed, open };
}

describe("an append whose outcome is unknown", () => {
  const faults = ["unanswered", "dropped", "timeout", "notReady"].flatMap((trouble) =>
    [true, false].map((written) => ({ trouble, written })),
  );

  test.each(faults)("is stored once ($trouble, written: $written)", async (fault) => {
    const { double, store } = await given(impatient);
    const entries = [meals(2), meals(3), meals()];
    await store.append("camp", 0, [entries[0]]);
    double.faults.append.push(fault);
    expect(await store.append("camp", 1, [entries[1]])).toBe("appended");
    expect(double.faults.append).toEqual([]);
    expect(await store.append("camp", 2, [entries[2]])).toBe("appended");
    expect(await readAll(store, "camp")).toEqual(entries);
  });

  test.each([
    [true, "appended"],
    [false, "conflict"],
  ])("is settled truly when another writer comes between (written: %s)", async (written, outcome) => {
    const { double, store } = await given();
    const [ours, theirs] = [meals(2), meals(2)];
    const rival = await opened(double.address);
    double.faults.append.push({ written, trouble: "unanswered" });
    const appending = store.append("camp", 0, [ours]);
    await expect.poll(() => double.calls.append, soon).toBe(1);
    await rival.append("camp", written ? 1 : 0, [theirs]);
    double.dropAppendCalls();
    expect(await appending).toBe(outcome);
    expect(await readAll(store, "camp")).toEqual(written ? [ours, theirs] : [theirs]);
  });

  test("fails if it cannot be settled, and a later read says what happened", async () => {
    const { double, store } = await given();
    const entry = meals(2);
    double.faults.append.push(...Array(4).fill({ written: true, trouble: "dropped" }));
    await expect(store.append("camp", 0, [entry])).rejects.toMatchObject({ kind: "unavailable" });
    expect(await readAll(store, "camp")).toEqual([entry]);
    expect(await store.append("camp", 1, [meals()])).toBe("appended");
  });

  test("survives another client's failure, and the reply that comes after it", async () => {
    const [{ double, store }, other] = [await given(), await given()];
    const [entry, lateReply, secondReply] = [meals(), gate(), gate()];
    await other.store.append("camp", 0, [meals()]);
    const held = ({ passed }) => ({ written: true, trouble: passed });
    double.faults.append.push(held(lateReply), held(secondReply));
    const appending = store.append("camp", 0, [entry]);
    await expect.poll(() => double.calls.append, soon).toBe(1);
    other.double.dropAppendCalls(callErrors.notLeader(other.double.port));
    await expect.poll(() => double.calls.append, soon).toBe(2);
    lateReply.open();
    secondReply.open();
    expect(await appending).toBe("appended");
    expect(await readAll(store, "camp")).toEqual([entry]);
  });

  test("survives a drop with many large appends waiting to be sent", async () => {
    const { double, store } = await given();
    double.faults.append.push({ written: false, trouble: "dropped" });
    const appends = Array.from({ length: 60 }, (_, index) => store.append(`camp-${index}`, 0, [longNote(100_000)]));
    expect(await Promise.all(appends)).toEqual(Array(60).fill("appended"));
    expect([...double.log.streams.values()].map(({ length }) => length)).toEqual(Array(60).fill(1));
  });
});

describe("a read", () => {
  test.each(["dropped", "unanswered"])("that is %s within an entry is made again", async (trouble) => {
    const { double, store } = await given(impatient);
    const entries = [meals(2), meals(5), meals()];
    await store.append("camp", 0, entries);
    double.faults.read.push({ afterEvents: 4, trouble }, { afterEvents: 0, trouble: "dropped" });
    expect(await readAll(store, "camp")).toEqual(entries);
  });

  test("that ends within an entry holds that entry back", async () => {
    const { double, store } = await given();
    const entries = [meals(2), meals(5)];
    await store.append("camp", 0, entries);
    const reader = await opened(double.address);
    double.faults.read.push({ afterEvents: 4, trouble: "ended" });
    expect(await readAll(reader, "camp")).toEqual([entries[0]]);
    expect(await readAll(reader, "camp", 1)).toEqual([entries[1]]);
  });

  test("that is cancelled fails, and does not pass for the whole stream", async () => {
    const { double, store } = await given();
    await store.append("camp", 0, [meals(), meals()]);
    double.faults.read.push({ afterEvents: 1, trouble: "unanswered" });
    const reading = readAll(store, "camp").catch((error) => error);
    await expect.poll(() => double.faults.read, soon).toEqual([]);
    await store.close();
    expect(await reading).toMatchObject({ kind: "unavailable" });
  });

  test("that has had enough closes its call", async () => {
    const { double, store } = await given();
    await store.append("camp", 0, [longNote(5_000_000), meals()]);
    double.faults.read.push({ afterEvents: 2, trouble: "unanswered" });
    expect(await readAll(store, "camp")).toHaveLength(2);
    await expect.poll(() => double.openReads, soon).toBe(0);
  });
});

describe("the server", () => {
  test.each(["internal", "unanswered"])("is asked for its features again after one %s", async (fault) => {
    const double = await temporaryDouble();
    double.faults.features.push(fault);
    const store = await opened(double.address + impatient);
    expect(await store.append("camp", 0, [meals()])).toBe("appended");
  });

  test("is given up on when it stays silent", async () => {
    const double = await temporaryDouble();
    double.faults.read.push(...Array(4).fill({ afterEvents: 0, trouble: "unanswered" }));
    await expect(openStore(`${double.address}&defaultDeadline=200`)).rejects.toThrow(/not answering.*silent for 0.2 s/);
  });

  test.each(["esdb", "esdb+discover"])("may go away and come back (%s)", async (scheme) => {
    const double = await temporaryDouble();
    const store = await opened(`${double.address.replace("esdb", scheme)}&maxDiscoverAttempts=1`);
    const entries = [meals(2), meals()];
    await store.append("camp", 0, [entries[0]]);
    double.stop();
    const calls = [store.append("camp", 1, [meals()]), readAll(store, "camp"), readAll(store, "other")];
    for (const { reason } of await Promise.allSettled(calls)) expect(reason.message).toContain("is not answering");
    await double.start();
    await vi.waitFor(() => readAll(store, "camp"), soon);
    expect(await store.append("camp", 1, [entries[1]])).toBe("appended");
    expect(await readAll(store, "camp")).toEqual(entries);
  });

  test("may end an idle append call", async () => {
    const { double, store } = await given("&defaultDeadline=600000");
    await store.append("camp", 0, [meals()]);
    for (const call of double.appendCalls) call.end();
    await readAll(store, "camp");
    await readAll(store, "camp");
    expect(await store.append("camp", 1, [meals()])).toBe("appended");
  });

  test("sends reads and appends on to its leader", async () => {
    const [{ double: follower, store }, { double: leader, store: direct }] = [await given(), await given()];
    const entries = [meals(), meals()];
    await direct.append("camp", 0, [entries[0]]);
    const writer = await opened(follower.address);
    follower.leader = leader;
    expect(await readAll(store, "camp")).toEqual([entries[0]]);
    expect(await writer.append("other", 0, [entries[1]])).toBe("appended");
    expect(await readAll(direct, "other")).toEqual([entries[1]]);
  });

  test("is named when a stream was deleted or has lost entries", async () => {
    const { double, store } = await given();
    await store.append("camp", 0, [meals(), meals()]);
    double.log.streams.get("waybread-camp").pop();
    await expect(store.append("camp", 2, [meals()])).rejects.toThrow("no longer holds all of waybread-camp");
    double.tombstones.add("waybread-camp");
    await expect(store.append("camp", 2, [meals()])).rejects.toThrow("waybread-camp has been deleted");
    await expect(readAll(store, "camp")).rejects.toThrow("waybread-camp has been deleted");
  });
});

describe("the subscription", () => {
  test("is one call for any number of followers, and ends with the last of them", async () => {
    const { double, store } = await given();
    const followers = Array.from({ length: 150 }, () => vi.fn());
    const stops = followers.map((follower) => store.follow(follower));
    await expect.poll(() => double.subscriptions.size, soon).toBe(1);
    await Promise.all(followers.map((_, index) => readAll(store, `camp-${index}`)));
    await store.append("camp", 0, [meals(5)]);
    await store.append("other", 0, [meals()]);
    await expect.poll(() => followers[149].mock.lastCall, soon).toEqual(["other"]);
    expect(followers[0].mock.calls.flat().filter(Boolean)).toEqual(["camp", "other"]);
    expect(double.calls.subscribe).toBe(1);
    for (const stop of stops) stop();
    await expect.poll(() => double.subscriptions.size, soon).toBe(0);
  });

  test.each([
    ["a drop", async (double) => double.dropSubscriptions()],
    ["a restart", (double) => double.stop() ?? double.start()],
  ])("resumes after %s, and says that anything may have grown", async (_what, interrupt) => {
    const { double, store } = await given();
    const grown = vi.fn();
    store.follow(grown);
    await expect.poll(() => grown.mock.calls.length, soon).toBe(2);
    grown.mockClear();
    await interrupt(double);
    await expect.poll(() => grown.mock.calls, soon).toContainEqual([undefined]);
    await store.append("camp", 0, [meals()]);
    await expect.poll(() => grown.mock.calls, soon).toContainEqual(["camp"]);
  });

  test("becomes a poll for a user who may not follow the whole log", async () => {
    const { double, store } = await given();
    double.denied = "subscriptions";
    const grown = vi.fn();
    store.follow(grown);
    await expect.poll(() => grown.mock.calls.length, soon).toBeGreaterThan(2);
    expect(double.calls.subscribe).toBe(1);
    expect(await store.append("camp", 0, [meals()])).toBe("appended");
  });
});
