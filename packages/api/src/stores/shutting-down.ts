import { StoreFailure } from "@waybread/service/store/store.ts";

/** What a closed store says, in place of opening itself again for a call that came late. */
export function shuttingDown(): StoreFailure {
  return new StoreFailure("Waybread is shutting down.");
}
