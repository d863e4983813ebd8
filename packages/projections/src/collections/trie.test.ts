import fc from "fast-check";
import { expect, test } from "vitest";
import { Trie } from "./trie.ts";

// Close to the edges of nodes at every level.
const key = fc
  .tuple(fc.constantFrom(0, 30, 1_022, 32_766, 1_048_572), fc.nat(3))
  .map(([near, beyond]) => near + beyond);
const writes = fc.array(fc.tuple(key, fc.option(fc.nat(2), { nil: undefined, freq: 3 })));

test("every fork behaves as a sorted map of its own, and leaves its base as it was", () => {
  const check = fc.property(fc.array(writes, { minLength: 2 }), fc.array(key), (generations, probes) => {
    const versions = [{ trie: Trie.empty(), model: new Map() }];
    for (const generation of generations) {
      const [trie, model] = [versions.at(-1).trie.fork(), new Map(versions.at(-1).model)];
      for (const [key, value] of generation) {
        trie.set(key, value);
        if (value === undefined) model.delete(key);
        else model.set(key, value);
      }
      versions.push({ trie, model });
    }
    const sorted = (keys) => [...new Set(keys)].sort((one, other) => one - other);
    const last = versions.at(-1);
    for (const { trie, model } of versions) {
      const keys = sorted(model.keys());
      for (const probe of [...probes, -1]) expect(trie.get(probe)).toBe(model.get(probe));
      for (const probe of [...probes, -1, Number.POSITIVE_INFINITY]) {
        expect(trie.keyAtMost(probe)).toBe(keys.findLast((each) => each <= probe) ?? -1);
        expect(trie.keyAtLeast(probe)).toBe(keys.find((each) => each >= probe) ?? -1);
      }
      const [from = 0, to = Number.POSITIVE_INFINITY] = probes;
      const visited = [];
      trie.forEach(from, to, (key, value) => visited.push([key, value]));
      expect(visited).toEqual(keys.filter((key) => key >= from && key <= to).map((key) => [key, model.get(key)]));
      const differing = sorted([...keys, ...last.model.keys()]).filter((key) => model.get(key) !== last.model.get(key));
      expect(trie.keysThatDiffer(last.trie)).toEqual(differing);
    }
  });
  fc.assert(check, { seed: 2027 });
});

test("a value is copied the first time that a fork edits it, and only then", () => {
  const base = Trie.empty<string[]>();
  base.set(7, ["ada"]);
  const fork = base.fork();
  const own = fork.edit(7, (shared) => [...shared]);
  own.push("bo");
  expect(fork.edit(7, () => [])).toBe(own);
  expect(base.get(7)).toEqual(["ada"]);
});
