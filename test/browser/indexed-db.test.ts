// The store runs in the browser, and each call of the contract is carried to it.
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { Store } from "@waybread/service/store/store.ts";
import { buildSync } from "esbuild";
import type { JSHandle, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { storeContract } from "../stores/contract.ts";
import { meals, readAll } from "../stores/entries.ts";
import { server, visit } from "./harness.ts";

const [{ text: script }] = buildSync({
  entryPoints: [join(import.meta.dirname, "../../packages/web/src/worker/indexed-db-store.ts")],
  bundle: true,
  write: false,
  globalName: "built",
  tsconfig: join(import.meta.dirname, "../../tsconfig.base.json"),
}).outputFiles;

async function invoke(thing: JSHandle, method: string, ...given: unknown[]) {
  const { value, failure } = JSON.parse(
    await thing.evaluate(
      (it, [name, json]) =>
        it[name](...JSON.parse(json)).then(
          (value) => JSON.stringify({ value }),
          ({ kind, message }) => JSON.stringify({ failure: { kind, message } }),
        ),
      [method, JSON.stringify(given)],
    ),
  );
  if (failure) throw Object.assign(new Error(failure.message), failure);
  return value;
}

async function storeIn(page: Page, name: string): Promise<Store> {
  const store = await page.evaluateHandle(`new built.IndexedDbStore("${name}")`);
  const followers = new Set<(stream: string) => void>();
  const hear = `hear${randomUUID().slice(0, 8)}`;
  await page.exposeFunction(hear, (stream) => followers.forEach((each) => void each(stream)));
  await store.evaluate((it, hear) => void it.follow(window[hear]), hear);
  return {
    append: (...given) => invoke(store, "append", ...given),
    remove: (stream) => invoke(store, "remove", stream),
    erase: (...given) => invoke(store, "erase", ...given),
    streamsUpToDamage: () => invoke(store, "streamsUpToDamage"),
    close: () => invoke(store, "close"),
    follow: (grown) => followers.add(grown) && (() => followers.delete(grown)),
    async *read(stream, position) {
      const pages = await store.evaluateHandle((it, given) => it.read(...given), [stream, position]);
      for (let step = await invoke(pages, "next"); !step.done; step = await invoke(pages, "next")) yield step.value;
    },
  };
}

async function newDatabase() {
  const [page, name] = [await visit(server.origin), randomUUID()];
  await page.evaluate(`${script}; window.built = built`);
  return Object.assign(() => storeIn(page, name), { page, database: name });
}

describe("the store contract, on IndexedDB", () => storeContract(newDatabase));

test("every append asks for a strictly durable commit, and the streams can be listed", async () => {
  const open = await newDatabase();
  await open.page.evaluate(`{
    const { add } = IDBObjectStore.prototype;
    window.asked = [];
    IDBObjectStore.prototype.add = function (...given) {
      return asked.push(this.transaction.durability), add.apply(this, given);
    };
  }`);
  const store = await open();
  await store.append("one", 0, [meals(), meals()]);
  await store.append("two", 0, [meals()]);
  expect(await open.page.evaluate("asked")).toEqual(["strict", "strict", "strict"]);
  expect(await store.streamsUpToDamage()).toEqual(["one", "two"]);
});

test("a newer release takes the database over, and an older one then cannot open it", async () => {
  const open = await newDatabase();
  const store = await open();
  await store.append("one", 0, [meals()]);
  await open.page.evaluate(`new Promise((done) => (indexedDB.open("${open.database}", 999).onsuccess = () => done()))`);
  await expect(store.append("one", 1, [meals()])).rejects.toMatchObject({ kind: "unavailable" });
  await expect(readAll(await open(), "one")).rejects.toMatchObject({ kind: "not-ours" });
});
