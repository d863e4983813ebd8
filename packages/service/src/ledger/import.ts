import { entrySchema, type GameEvent, LIMITS } from "@waybread/core";
import { isPacked, pack, parsed, Refusal, refuse, unpack } from "@waybread/projections";
import * as z from "zod";
import { forEachItem, refuseIntricateJson } from "../json-limits.ts";
import { FORMAT } from "../store/format.ts";
import type { Campaigns } from "./campaigns.ts";
import { type Chain, linkHash, START } from "./chain.ts";

// There is no other limit, since whatever was stored must come back. An entry was once a string, so its line fits in one.
const LONG_LINE = 1_000_000;
const LONGEST_STRING = 2 ** 29 - 24;
const PAGE_LENGTH = 400_000;

export type Chunks = Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

const ENTRY_START = /^\{"hash":"([\da-f]{64})","entry":/;
const EVENTS_START = ',"events":[';

const ALTERED = "does not match its hash: the file was altered";
const TOO_LONG = "The file has a line longer than any that Waybread writes. Nothing was imported.";
const NO_START = "is not the start of a Waybread ledger";

/** Far more than any event holds, apart from the ids that a correction lists, which have no limit. */
const EVENT_LIMITS = { depth: 100, values: 200_000 } as const;
const LISTED_ID = /(?<=[[,])"\d{1,6}-[\w-]{8,57}",/g;

const header = z.object({ waybread: z.literal("ledger"), format: z.int().min(1) });
const link = z.object({ hash: z.string(), entry: z.looseObject({}) });
const footer = z.object({ count: z.number(), hash: z.string() });
const headSchema = entrySchema.omit({ events: true });
const packedMeals = z.object({ characters: z.array(z.string()).max(LIMITS.characters) });

/** The schemas fill in defaults, which would let through an event that replay finds a field short. */
function readExactly<Value>(
  text: string,
  read: (given: GameEvent) => Value,
  stored = (value: Value): unknown => value,
): Value {
  refuseIntricateJson(text, EVENT_LIMITS, "Each part of it");
  const given = JSON.parse(text);
  const value = read(given);
  if (JSON.stringify(given) !== text || JSON.stringify(stored(value)).length !== text.length)
    refuse("Waybread does not write one so");
  return value;
}

/** One stored event, as the events that it stands for. Of a long list of ids only the last is kept, to be checked. */
function eventsIn(text: string): GameEvent[] {
  const read = (event: GameEvent): GameEvent[] => {
    if (isPacked(event)) parsed(packedMeals, event);
    return parsed(entrySchema.shape.events, unpack([event]));
  };
  return readExactly(text.length > LONG_LINE ? text.replace(LISTED_ID, "") : text, read, (events) => pack(events)[0]);
}

/** Checks an export line by line, and gives back the text of each entry. */
class Reader {
  name: string | undefined;
  wasRenamed = false;
  #line = 0;
  #started = false;
  #ended = false;
  #hash = START;
  readonly #ids = new Set<string>();

  #refuse(problem: string): never {
    return refuse(`Line ${this.#line} ${problem}. Nothing was imported.`);
  }

  read(line: string): string | undefined {
    this.#line++;
    // Trimming takes a byte-order mark too.
    const text = line.trim();
    if (text === "") return undefined;
    if (this.#ended) this.#refuse("comes after the end of the ledger");
    const [start = "", hash] = ENTRY_START.exec(text) ?? [];
    const entry = text.slice(start.length, -1);
    if (this.#started && linkHash(this.#hash, entry) === hash) return this.#entry(entry, hash);
    // Another program may have spaced it out, but parsing takes many times a line's size in memory.
    if (text.length > LONG_LINE) this.#refuse(ALTERED);
    const value = this.#json(text);
    if (!this.#started) this.#start(value);
    else if (footer.safeParse(value).success) this.#end(footer.parse(value));
    else return this.#respaced(link.safeParse(value).data ?? this.#refuse("is not an entry"));
    return undefined;
  }

  #json(text: string): unknown {
    try {
      return JSON.parse(text);
    } catch {
      return this.#refuse(this.#started ? "is not JSON: the file was altered or cut short" : NO_START);
    }
  }

  #start(value: unknown): void {
    const { format } = header.safeParse(value).data ?? this.#refuse(NO_START);
    if (format > FORMAT) this.#refuse(`says format ${format}, and this Waybread reads format ${FORMAT}: upgrade it`);
    this.#started = true;
  }

  #respaced({ hash, entry }: z.output<typeof link>): string {
    const text = JSON.stringify(entry);
    return linkHash(this.#hash, text) === hash ? this.#entry(text, hash) : this.#refuse(ALTERED);
  }

  /** Anyone can make a hash that matches, so it is parsed an event at a time, and junk is refused at its first. */
  #entry(text: string, hash: string): string {
    try {
      const start = text.indexOf(EVENTS_START);
      if (start < 0 || !text.endsWith("]}")) refuse("it does not end with its events");
      const { id } = readExactly(`${text.slice(0, start)}}`, (head) => parsed(headSchema, head));
      if (this.#ids.has(id)) refuse("it repeats an earlier one");
      this.#ids.add(id);
      forEachItem(text.slice(start + EVENTS_START.length, -2), (item) => {
        for (const event of eventsIn(item)) this.#event(event);
      });
    } catch (error) {
      this.#refuse(`is not a valid entry (${(error as Error).message})`);
    }
    this.#hash = hash;
    return text;
  }

  #event(event: GameEvent): void {
    if ((this.name === undefined) !== (event.type === "campaign-started"))
      refuse("a campaign's start is in the wrong place");
    if (!event.id.startsWith(`${event.day}-`)) refuse("an event's id is not of its day");
    if (event.type === "campaign-started") this.name = event.name;
    this.wasRenamed ||= event.type === "campaign-renamed";
  }

  #end({ count, hash }: z.output<typeof footer>): void {
    if (count !== this.#ids.size || hash !== this.#hash || count === 0)
      this.#refuse("does not agree with the entries before it: some are missing");
    this.#ended = true;
  }

  /** Returns the campaign's first name. */
  finish(): string {
    if (this.#ended && this.name !== undefined) return this.name;
    return refuse("The file is cut short: its last line is missing. Nothing was imported.");
  }
}

/** Only at line feeds: `readline` would also split a note at a line separator, and has no limit. */
async function* linesOf(chunks: Chunks): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let [held, limit] = ["", LONG_LINE];
  for await (const chunk of chunks) {
    const parts = (typeof chunk === "string" ? chunk : decoder.decode(chunk, { stream: true })).split("\n");
    for (const [index, part] of parts.entries()) {
      if (index > 0) {
        yield held;
        [held, limit] = ["", LONG_LINE];
      }
      if (limit === LONG_LINE && held.length + part.length > limit && ENTRY_START.test(held + part))
        limit = LONGEST_STRING;
      if (held.length + part.length > limit) throw new Refusal("too-large", TOO_LONG);
      held += part;
    }
  }
  yield held + decoder.decode();
}

async function fill(chain: Chain, reader: Reader, bytes: Chunks): Promise<string> {
  let [page, length]: [string[], number] = [[], 0];
  for await (const line of linesOf(bytes)) {
    const text = reader.read(line);
    if (text === undefined) continue;
    if (length > 0 && length + text.length > PAGE_LENGTH) {
      await chain.append(page);
      [page, length] = [[], 0];
    }
    page.push(text);
    length += text.length;
  }
  const name = reader.finish();
  await chain.append(page);
  return name;
}

/** Streams an export into a fresh stream, which becomes a campaign only once all of it is verified. Returns its id. */
export async function importLedger(campaigns: Campaigns, id: string | undefined, bytes: Chunks): Promise<string> {
  const reader = new Reader();
  const added = await campaigns.add(id, (chain) => fill(chain, reader, bytes));
  // Which renaming still stands is for the opened ledger to say.
  if (reader.wasRenamed) await campaigns.updateName(added);
  await campaigns.removeAbandoned();
  return added;
}
