import { CommandHandler } from "@event-driven-io/emmett";
import { getSQLiteEventStore, sqliteConnection } from "@event-driven-io/emmett-sqlite";
import type { GameEvent } from "@waybread/core";
import { beside, madeOnce } from "../cache.ts";
import type { Contestant } from "./contestant.ts";
import { batchesOf } from "./same-events.ts";

const STREAM = "campaign-bench";
const BATCH = 2_000;
const FULL = 2;

type Message = { type: string; data: Record<string, unknown> };

const counting = { initialState: (): number => 0, evolve: (count: number, _: Message): number => count + 1 };

function asMessage({ type, ...data }: GameEvent): Message {
  return { type, data };
}

/** Emmett opens its own connections, so their durability cannot be set, only checked. It also empties the log. */
async function settle(fileName: string): Promise<void> {
  const connection = sqliteConnection({ fileName });
  const setting = await connection.querySingle<{ synchronous: number }>("PRAGMA synchronous");
  if (setting?.synchronous !== FULL) throw new Error("Emmett's SQLite does not run with synchronous=FULL.");
  await connection.query("PRAGMA wal_checkpoint(TRUNCATE)");
  connection.close();
}

/** On SQLite, with a reducer that only counts. Its command handler replays the stream for every command. */
export const emmett: Contestant = {
  fileOf: (played) =>
    madeOnce(beside(played, "emmett.db"), async (fileName) => {
      const store = getSQLiteEventStore({ fileName });
      for (const events of batchesOf(played, BATCH)) await store.appendToStream(STREAM, events.map(asMessage));
      await settle(fileName);
    }),

  async open(fileName) {
    const store = getSQLiteEventStore({ fileName, schema: { autoMigration: "None" } });
    const handle = CommandHandler(counting);
    let { state: count } = await store.aggregateStream(STREAM, counting);
    return {
      count: async () => count,
      commands: async (turn) => async (step) => {
        count = (await handle(store, STREAM, () => turn[step].map(asMessage))).newState;
      },
    };
  },
};
