import { Trie } from "./trie.ts";

const BUCKETS = 2 ** 15;

interface Bucket<Value> {
  readonly id: string;
  readonly value: Value;
  readonly others: Bucket<Value> | undefined;
}

function bucketOf(id: string): number {
  let hash = 0;
  for (let index = 0; index < id.length; index++) hash = (hash * 37 + id.charCodeAt(index)) & (BUCKETS - 1);
  return hash;
}

function without<Value>(bucket: Bucket<Value> | undefined, id: string): Bucket<Value> | undefined {
  if (!bucket || bucket.id === id) return bucket?.others;
  const others = without(bucket.others, id);
  return others === bucket.others ? bucket : { ...bucket, others };
}

/** Values by the id of an entry or an event, in a form that can be forked. */
export class ById<Value> {
  constructor(private readonly buckets: Trie<Bucket<Value>> = Trie.empty()) {}

  fork(): ById<Value> {
    return new ById(this.buckets.fork());
  }

  get(id: string): Value | undefined {
    let bucket = this.buckets.get(bucketOf(id));
    while (bucket && bucket.id !== id) bucket = bucket.others;
    return bucket?.value;
  }

  /** `undefined` deletes. */
  set(id: string, value: Value | undefined): void {
    const key = bucketOf(id);
    const others = without(this.buckets.get(key), id);
    this.buckets.set(key, value === undefined ? others : { id, value, others });
  }
}
