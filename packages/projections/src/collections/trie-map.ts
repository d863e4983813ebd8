import type { GameEvent } from "@waybread/core";
import { Trie } from "./trie.ts";

/** A map that can be forked. Its keys are in small buckets, and a fork copies only those that it writes to. */
export class TrieMap<Key, Value> {
  constructor(
    private readonly bucketOf: (key: Key) => number,
    readonly buckets: Trie<Map<Key, Value>> = Trie.empty(),
  ) {}

  fork(): TrieMap<Key, Value> {
    return new TrieMap(this.bucketOf, this.buckets.fork());
  }

  get(key: Key): Value | undefined {
    return this.buckets.get(this.bucketOf(key))?.get(key);
  }

  has(key: Key): boolean {
    return this.get(key) !== undefined;
  }

  /** `undefined` deletes. */
  set(key: Key, value: Value | undefined): void {
    if (this.get(key) === value) return;
    const bucket = this.buckets.edit(this.bucketOf(key), (shared) => new Map(shared));
    if (value === undefined) bucket.delete(key);
    else bucket.set(key, value);
  }
}

/** Buckets events by their day. */
export function byDay({ day }: GameEvent): number {
  return day;
}

const BUCKETS = 2 ** 13;

/** Buckets the ids of entries or events. */
export function byHash(id: string): number {
  let hash = 0;
  for (let index = 0; index < id.length; index++) hash = (hash * 37 + id.charCodeAt(index)) & (BUCKETS - 1);
  return hash;
}
