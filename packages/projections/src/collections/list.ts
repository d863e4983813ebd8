import { Trie } from "./trie.ts";

/** What a long list needs of an array, in a form that can be forked. */
export class List<Item> implements Iterable<Item> {
  constructor(
    private readonly items: Trie<Item> = Trie.empty(),
    public length = 0,
  ) {}

  fork(): List<Item> {
    return new List(this.items.fork(), this.length);
  }

  push(item: Item): void {
    this.items.set(this.length++, item);
  }

  pop(): void {
    this.items.set(--this.length, undefined);
  }

  /** A negative index counts from the end. */
  at(index: number): Item | undefined {
    return this.items.get(index < 0 ? this.length + index : index);
  }

  slice(from = 0, to: number = this.length): Item[] {
    const items: Item[] = [];
    this.items.forEach(from, to - 1, (_, item) => items.push(item));
    return items;
  }

  findLastIndex(fits: (item: Item, index: number) => boolean): number {
    let index = this.length - 1;
    while (index >= 0 && !fits(this.items.get(index) as Item, index)) index--;
    return index;
  }

  findLast(fits: (item: Item, index: number) => boolean): Item | undefined {
    return this.items.get(this.findLastIndex(fits));
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.slice()[Symbol.iterator]();
  }
}
