import { getSQLiteEventStore, SQLiteConnectionPool, sqliteConnection } from "@event-driven-io/emmett-sqlite";
import type { GameEvent } from "@waybread/core";
import { beside, madeOnce } from "../cache.ts";
import type { Contestant } from "./contestant.ts";
import { batchesOf } from "./same-events.ts";

const STREAM = "campaign-bench";
const BATCH = 2_000;

type Message = { type: string; data: Record<string, unknown> };
type Connection = ReturnType<typeof sqliteConnection>;

const counting = { initialState: (): number => 0, evolve: (count: number, _: Message): number => count + 1 };

function asMessage({ type, ...data }: GameEvent): Message {
  return { type, data };
}

/** On one connection that stays open, which is quicker than its default of one for each call. */
async function connect(fileName: string, autoMigration: "None" | "CreateOrUpdate") {
  const connection: Connection = sqliteConnection({ fileName });
  await connection.query("PRAGMA synchronous = FULL");
  const pool = SQLiteConnectionPool({ fileName, connectionOptions: { singleton: true, connection } });
  return { connection, store: getSQLiteEventStore({ fileName, pool, schema: { autoMigration } }) };
}

/**
 * On SQLite, with a reducer that only counts. It has no snapshots, and its command handler replays the stream for every
 * command; so the state is kept in memory for it, and a command is only an append at the expected version.
 */
export const emmett: Contestant = {
  fileOf: (played) =>
    madeOnce(beside(played, "emmett-0.42.db"), async (fileName) => {
      const { connection, store } = await connect(fileName, "CreateOrUpdate");
      for (const events of batchesOf(played, BATCH)) await store.appendToStream(STREAM, events.map(asMessage));
      await connection.query("PRAGMA wal_checkpoint(TRUNCATE)");
      connection.close();
    }),

  async open(fileName) {
    const { store } = await connect(fileName, "None");
    let { state: count, currentStreamVersion: version } = await store.aggregateStream(STREAM, counting);
    return {
      count: async () => count,
      commands: async (turn) => async (step) => {
        const messages = turn[step].map(asMessage);
        const appended = await store.appendToStream(STREAM, messages, { expectedStreamVersion: version });
        [count, version] = [messages.reduce(counting.evolve, count), appended.nextExpectedStreamVersion];
      },
    };
  },
};
