import Database from "better-sqlite3";
import type { Contestant } from "./contestant.ts";
import { entriesIn } from "./same-events.ts";

/** Bare SQLite and `JSON.parse` on Waybread's own rows: no rules, no chain, and nothing kept. */
export const floor: Contestant = {
  fileOf: async ({ file }) => file,
  async open(file) {
    const database = new Database(file);
    database.pragma("synchronous = FULL");
    let count = 0;
    for (const { events } of entriesIn(database)) count += events.length;
    return {
      count: async () => count,
      async commands(turn) {
        const insert = database.prepare("INSERT INTO entries VALUES ('floor', ?, '', ?)");
        return async (step) => {
          insert.run(count, JSON.stringify({ events: turn[step] }));
          count += turn[step].length;
        };
      },
    };
  },
};
