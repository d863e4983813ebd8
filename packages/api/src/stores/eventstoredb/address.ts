import { StoreFailure } from "@waybread/service/store/store.ts";

export interface Address {
  /** May hold a password: it goes to the client and nowhere else. */
  readonly connectionString: string;
  readonly verifiesCertificate: boolean;
  /** Safe to show. */
  readonly hosts: string;
  /** How long the server may say nothing before a call is given up. */
  readonly timeoutMilliseconds: number;
}

// The client prints the whole address, password and all, when it meets an option that it ignores.
const options: readonly string[] = [
  "tls",
  "tlsCAFile",
  "tlsVerifyCert",
  "userCertFile",
  "userKeyFile",
  "connectionName",
  "defaultDeadline",
  "nodePreference",
  "maxDiscoverAttempts",
  "discoveryInterval",
  "gossipTimeout",
  "keepAliveInterval",
  "keepAliveTimeout",
];

export function parseAddress(address: string): Address {
  const [, server, hosts, query = ""] =
    /^([^:]+:\/\/(?:[^:@]+:[^:@]+@)?([^@?/]+))\/?(?:\?([^@?]*))?$/.exec(address.trim()) ?? [];
  if (server === undefined || hosts === undefined) throw malformedAddress();
  const given = new URLSearchParams(query);
  if ([...given.keys()].some((option) => !options.includes(option))) {
    throw new StoreFailure(`An EventStoreDB address takes only these options: ${options.join(", ")}.`);
  }
  const verifies = given.get("tlsVerifyCert") ?? "true";
  if (verifies !== "true" && verifies !== "false") throw malformedAddress();
  const forClient = query.split("&").filter((option) => option && !option.startsWith("tlsVerifyCert="));
  return {
    // The client knows neither KurrentDB's name for the scheme nor how to skip the certificate's check.
    connectionString: server.replace(/^kurrent(db)?/, "esdb") + (forClient.length > 0 ? `?${forClient.join("&")}` : ""),
    verifiesCertificate: verifies === "true",
    hosts,
    timeoutMilliseconds: Number.parseInt(given.get("defaultDeadline") ?? "10000", 10),
  };
}

export function malformedAddress(): StoreFailure {
  return new StoreFailure(
    "The EventStoreDB address is malformed. Write it like esdb://user:password@host:2113?tls=true, " +
      "with any @, : or % in the password as %40, %3A or %25.",
  );
}
