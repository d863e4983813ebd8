import { AccessDeniedError, MaxAppendSizeExceededError, StreamDeletedError, UnknownError } from "@eventstore/db-client";
import { StoreFailure } from "@waybread/service/store/store.ts";

/** gRPC reports these as a server that is unavailable, and only its text says otherwise. */
const UNTRUSTED = /Last error: .*?((?:self[- ]signed |unable to |certificate has |Hostname\/IP )[^.\n]*)/;

/** The failure to report if the server has refused for good, or nothing if another try may succeed. */
export function refusalOf(error: unknown): StoreFailure | undefined {
  if (error instanceof StoreFailure) return error;
  if (error instanceof MaxAppendSizeExceededError)
    return overSetting(`an append of at most ${error.maxAppendSize.toLocaleString("en")} bytes`, "MaxAppendSize");
  // The client has no class for this one.
  if (error instanceof UnknownError && /event ?size/i.test(error.message))
    return overSetting("only smaller events", "MaxAppendEventSize");
  if (error instanceof StreamDeletedError)
    return new StoreFailure(`The stream ${error.streamName} has been deleted from EventStoreDB.`);
  if (error instanceof AccessDeniedError) {
    const message = "EventStoreDB denied access. Check the user and password in its address, and that user's rights.";
    return new StoreFailure(message, { cause: error });
  }
  const reason = UNTRUSTED.exec(String(error))?.[1];
  if (reason === undefined) return undefined;
  return new StoreFailure(
    `The EventStoreDB server's certificate is not trusted (${reason}). ` +
      "Use the host name that it was made for, and name its authority's certificate with tlsCAFile in the address.",
  );
}

export function unreachable(hosts: string, cause: unknown): StoreFailure {
  const reason = (cause as Error).message || "it timed out";
  const trouble = reason.includes("wrong version number")
    ? "does not use TLS. If that is meant, add tls=false to its address"
    : `is not answering. Check that it is running, and try again (${reason})`;
  return new StoreFailure(`EventStoreDB at ${hosts} ${trouble}.`, { cause });
}

export function tooLarge(reason: string): StoreFailure {
  return new StoreFailure(`This is too much to store at once: ${reason}`, { kind: "too-large" });
}

function overSetting(limit: string, setting: string): StoreFailure {
  return tooLarge(`the EventStoreDB server takes ${limit}. Do it in smaller steps, or raise the server's ${setting}.`);
}
