// A timeline as bytes, so that opening a campaign need not play it again. It is in pieces, one for each leaf of its
// tries. A piece is read when something first asks for it, and is written only once.
import { type AnyEvent, Condition, type ConditionName, type GameEvent, type Rules } from "@waybread/core";
import { dequal } from "dequal/lite";
import { parse, stringify } from "devalue";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { concatUint8Arrays } from "uint8array-extras";
import { type Leaf, Trie } from "../collections/trie.ts";
import { byDay, TrieMap } from "../collections/trie-map.ts";
import { asHeld, definitionsIn } from "../journal/definitions.ts";
import type { Journal } from "../journal/journal.ts";
import { rulesOn } from "../journal/rules-in-force.ts";
import type { Definition } from "../journal/start-days.ts";
import type { Work } from "../work.ts";
import type { State, Timeline, TimelineParts } from "./timeline.ts";
import { Track } from "./track.ts";

/** Something that there is only one of in a history, so that it is found again and not copied. */
type Reference =
  | { readonly event: string }
  | { readonly definition: string }
  | { readonly condition: string; readonly found: readonly ConditionName[] }
  | { readonly rules: Rules; readonly character: string; readonly day: number };

/** The first line: for each trie in turn, its pieces. They follow it. */
type Contents = [firstDay: number, filled: number, size: number][][];

const NEW_LINE = 10;

/** The leaves of a finished history never change, and later histories share most of them. */
const PIECES = new WeakMap<Leaf, Uint8Array>();

function pieceOf(leaf: Leaf, firstDay: number, definitions: ReadonlyMap<unknown, Reference>): Uint8Array {
  const references = new Map<unknown, Reference>();
  leaf.slots.forEach((value, later) => {
    const { rules, id } = (value ?? {}) as { rules?: Rules; id: string };
    if (rules) references.set(rules, { rules: { ...rules }, character: id, day: firstDay + later });
    if (!(value instanceof Map)) return;
    for (const event of [...value].flat() as Partial<AnyEvent>[])
      if (event.id !== undefined) references.set(event, { event: event.id });
  });
  const Same = (value: unknown): Reference | undefined =>
    value instanceof Condition
      ? { condition: value.state, found: value.found }
      : (references.get(value) ?? definitions.get(value));
  return gzipSync(strToU8(stringify(leaf.slots, { Same })), { level: 1, mtime: 0 });
}

export function* bytesOfTimeline(journal: Journal, timeline: Timeline): Work<Uint8Array> {
  const definitions = new Map<unknown, Reference>(
    definitionsIn(journal).map((each) => [asHeld(each), { definition: each.id }]),
  );
  const tries: Trie<unknown>[] = [
    ...[timeline.verdicts, timeline.rollsInUse, timeline.sharedBy].map((table) => table.buckets),
    ...journal.subjects.everyone.flatMap((each) => [timeline.track(each).states, timeline.turningDays(each).states]),
  ];
  const [contents, pieces]: [Contents, Uint8Array[]] = [[], []];
  for (const trie of tries) {
    const own: Contents[number] = [];
    for (const [firstDay, leaf] of trie.leaves()) {
      const piece = PIECES.get(leaf) ?? pieceOf(leaf, firstDay, definitions);
      PIECES.set(leaf, piece);
      pieces.push(piece);
      own.push([firstDay, leaf.filled, piece.length]);
      yield;
    }
    contents.push(own);
  }
  return concatUint8Arrays([strToU8(`${JSON.stringify(contents)}\n`), ...pieces]);
}

/** `journal` must be the one that the bytes were made with, or another of the same entries. */
export function timelineFrom(bytes: Uint8Array, journal: Journal): TimelineParts {
  function Same(reference: Reference): unknown {
    if ("event" in reference) return journal.find(reference.event);
    if ("definition" in reference) return asHeld(journal.find(reference.definition) as Definition);
    if ("condition" in reference) return Condition.from(reference.condition, reference.found);
    const inForce = rulesOn(journal, reference.character, reference.day);
    return dequal(inForce, reference.rules) ? inForce : reference.rules;
  }

  let at = bytes.indexOf(NEW_LINE) + 1;
  const contents = (JSON.parse(strFromU8(bytes.subarray(0, at))) as Contents).values();
  function next<Value>(): Trie<Value> {
    const trie = Trie.empty<Value>();
    for (const [firstDay, filled, size] of contents.next().value as Contents[number]) {
      const piece = bytes.subarray(at, at + size);
      at += size;
      PIECES.set(
        trie.addLeaf(firstDay, filled, () => parse(strFromU8(gunzipSync(piece)), { Same })),
        piece,
      );
    }
    return trie;
  }

  const table = <Value>(): TrieMap<GameEvent, Value> => new TrieMap(byDay, next<Map<GameEvent, Value>>());
  const parts: TimelineParts = {
    verdicts: table(),
    rollsInUse: table(),
    sharedBy: table(),
    tracks: Trie.empty(),
    turnings: Trie.empty(),
  };
  for (const { number } of journal.subjects.everyone) {
    parts.tracks.set(number, new Track(next<State | null>()));
    parts.turnings.set(number, new Track(next<object | null>()));
  }
  return parts;
}
