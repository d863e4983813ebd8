import { type Store, StoreFailure } from "@waybread/service/store/store.ts";
import { openSqliteStore } from "./sqlite/sqlite-store.ts";

/** A scheme has two letters or more: `C://ledgers` is a path. */
function schemeOf(address: string): string | undefined {
  return /^\s*([a-z][a-z\d+.-]+):\/\//i.exec(address)?.[1];
}

export function isFile(address: string): boolean {
  return schemeOf(address) === undefined;
}

/** Opens EventStoreDB for an `esdb://` or `kurrentdb://` address, and a SQLite file for a path. */
export async function openStore(address: string): Promise<Store> {
  const scheme = schemeOf(address);
  if (scheme === undefined) return openSqliteStore(address);
  if (/^(esdb|kurrent(db)?)(\+discover)?$/.test(scheme)) {
    // The gRPC client is slow to load, and most tables never need it.
    const { openEventStore } = await import("./eventstoredb/event-store.ts");
    return openEventStore(address);
  }
  // Only the scheme is quoted, since the rest may hold a password.
  throw new StoreFailure(
    `Waybread cannot keep a ledger at a ${scheme}:// address. Give a file's path, or an address that starts with ` +
      "esdb:// or kurrentdb://.",
  );
}
