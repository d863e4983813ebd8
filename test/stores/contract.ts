import { randomUUID } from "node:crypto";
import { ERASED, type Store } from "@waybread/service/store/store.ts";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { entryOf, longNote, meals, readAll } from "./entries.ts";

const soon = { timeout: 30_000 };
const freshStream = () => `campaign-${randomUUID()}`;

/** What every store must do. `newPlace` gives a function that opens the same empty store again and again. */
export function storeContract(newPlace: () => Promise<() => Promise<Store>>) {
  async function given() {
    const another = await newPlace();
    return { store: await another(), another, stream: freshStream() };
  }

  test("a stream that does not exist is empty, from any position", async () => {
    const { store, stream } = await given();
    expect(await readAll(store, stream)).toEqual([]);
    expect(await readAll(store, stream, 3)).toEqual([]);
  });

  test("a process that has read nothing yet reads from any position", async () => {
    const { store, another, stream } = await given();
    const entries = [1, 5, 1, 1, 40, 2, 1, 7].map((count) => meals(count));
    for (const [position, entry] of entries.entries()) {
      expect(await store.append(stream, position, [entry])).toBe("appended");
    }
    for (let position = 0; position <= entries.length + 1; position++) {
      expect(await readAll(await another(), stream, position)).toEqual(entries.slice(position));
      expect(await readAll(store, stream, position)).toEqual(entries.slice(position));
    }
  });

  test("an append anywhere but the end is a conflict, and stores nothing", async () => {
    const { store, another, stream } = await given();
    expect(await store.append(stream, 1, [meals()])).toBe("conflict");
    const entries = [meals(3), meals(2)];
    await store.append(stream, 0, entries);
    for (const position of [0, 1, 3, 5]) {
      for (const writer of [store, await another()]) {
        expect(await writer.append(stream, position, [meals()])).toBe("conflict");
        expect(await writer.append(stream, position, [meals(), meals()])).toBe("conflict");
      }
    }
    expect(await readAll(store, stream)).toEqual(entries);
    expect(await (await another()).append(stream, 2, [meals()])).toBe("appended");
  });

  test("an entry that is sent twice is stored once", async () => {
    const { store, stream } = await given();
    const entry = meals(2);
    await store.append(stream, 0, [entry]);
    expect(await store.append(stream, 0, [entry])).toBe("conflict");
    expect(await readAll(store, stream)).toEqual([entry]);
  });

  test("one of several racing writers wins, even when their entries share an id", async () => {
    const { store, another, stream } = await given();
    const writers = await Promise.all([another(), another(), another(), another()]);
    for (let position = 0; position < 5; position++) {
      const entries = writers.map((_, pints) => entryOf([{ type: "drank", pints }], { id: `entry-${position}` }));
      const outcomes = await Promise.all(writers.map((writer, at) => writer.append(stream, position, [entries[at]])));
      expect(outcomes.toSorted()).toEqual(["appended", "conflict", "conflict", "conflict"]);
      expect(await readAll(store, stream, position)).toEqual([entries[outcomes.indexOf("appended")]]);
    }
  });

  test("streams are apart, and may hold the same entries", async () => {
    const { store, stream } = await given();
    const [shared, own] = [meals(2), meals()];
    await store.append(stream, 0, [shared]);
    await store.append(`${stream}-2`, 0, [shared, own]);
    expect(await readAll(store, stream)).toEqual([shared]);
    expect(await readAll(store, `${stream}-2`)).toEqual([shared, own]);
  });

  test("any entry comes back character for character", async () => {
    const { store, another, stream } = await given();
    const awkward = JSON.parse(
      '{"__proto__":{"a":1},"constructor":null,"2":1e21,"1":0.1,"text":"\\ud800\\u0000🍞\\u2028"}',
    );
    const fields = fc.dictionary(fc.string({ unit: "binary" }), fc.jsonValue({ stringUnit: "binary" }));
    const entries = [
      entryOf([{ ...awkward, type: "noted", events: [] }], awkward),
      entryOf([{ type: "ate" }], {}),
      ...fc
        .sample(fc.tuple(fields, fields), { numRuns: 100, seed: 1 })
        .map(([header, event]) => entryOf([{ ...event, type: "noted" }], { header })),
    ];
    await store.append(stream, 0, entries);
    expect(await readAll(await another(), stream)).toEqual(entries);
  });

  test("a long stream comes in several pages of whole entries", async () => {
    const { store, another, stream } = await given();
    const entries = [meals(3000), meals(9000), ...Array.from({ length: 8 }, () => longNote(700_000)), meals(2)];
    for (const [position, entry] of entries.entries()) await store.append(stream, position, [entry]);
    const pages = [];
    for await (const page of (await another()).read(stream, 0)) pages.push(page.map(({ text }) => text));
    expect(pages.length).toBeGreaterThan(2);
    expect(pages.flat().join("\n") === entries.map(({ text }) => text).join("\n")).toBe(true);
  });

  test("a reader that pauses or leaves early holds nobody up", async () => {
    const { store, another, stream } = await given();
    await store.append(stream, 0, [meals(5000), meals(5000)]);
    const paused = store.read(stream, 0)[Symbol.asyncIterator]();
    await paused.next();
    const latest = meals();
    expect(await (await another()).append(stream, 2, [latest])).toBe("appended");
    expect(await readAll(store, stream, 2)).toEqual([latest]);
    await paused.return?.();
    expect(await store.append(stream, 3, [meals()])).toBe("appended");
  });

  test("followers hear of another's appends until they stop", async () => {
    const { store, another, stream } = await given();
    const writer = await another();
    const seen = [];
    const stopped = vi.fn();
    const stop = store.follow(stopped);
    store.follow(async (grown = stream) => {
      if (grown === stream) seen.push((await readAll(store, stream).catch(() => [])).length);
    });
    await writer.append(stream, 0, [meals(3)]);
    await expect.poll(() => seen, soon).toContain(1);
    expect(stopped).toHaveBeenCalled();

    stop();
    stopped.mockClear();
    await writer.append(stream, 1, [meals()]);
    await expect.poll(() => seen, soon).toContain(2);
    expect(stopped).not.toHaveBeenCalled();
  });

  test("a stream that is removed gives nothing and takes nothing more, and the others stay", async () => {
    const { store, another, stream } = await given();
    const entry = meals(2);
    for (const name of [stream, `${stream}-2`]) await store.append(name, 0, [entry]);
    for (const name of [stream, stream, freshStream()]) await (await another()).remove(name);
    expect(await readAll(store, stream).catch(() => [])).toEqual([]);
    expect(await store.append(stream, 1, [meals()]).catch(() => "refused")).not.toBe("appended");
    expect(await readAll(store, `${stream}-2`)).toEqual([entry]);
  });

  test("an entry that is erased keeps its place and its hash, where the store can erase one", async (context) => {
    const { store, another, stream } = await given();
    if (!store.erase) context.skip();
    const [first, second, third] = [meals(), meals(), meals()];
    await store.append(stream, 0, [first, second, third]);
    await store.erase(stream, [0, 2]);
    const erased = ({ hash }) => ({ hash, text: ERASED });
    expect(await readAll(await another(), stream)).toEqual([erased(first), second, erased(third)]);
  });

  test("a closed store refuses, and what it held is there for the next", async () => {
    const { store, another, stream } = await given();
    const entry = meals();
    await store.append(stream, 0, [entry]);
    await store.close();
    await expect(store.append(stream, 1, [meals()])).rejects.toMatchObject({ kind: "unavailable" });
    await expect(readAll(store, stream)).rejects.toMatchObject({ kind: "unavailable" });
    expect(await readAll(await another(), stream)).toEqual([entry]);
  });
}
