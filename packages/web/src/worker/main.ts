// The service of the edition that has no server: one GM, with every campaign in this browser's IndexedDB.
import "../without-eval.ts";
import { type Caller, OWNER } from "@waybread/projections";
import { Aggregate } from "@waybread/service/ledger/aggregate.ts";
import { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { expose } from "comlink";
import { dispatch, type Reply } from "./dispatch.ts";
import { IndexedDbStore } from "./indexed-db-store.ts";

type OwnerNamed = { readonly type: "owner-named"; readonly name: string };

const store = new IndexedDbStore("waybread");
const campaigns = new Campaigns(store, { cache: (stream) => store.cacheOf(stream) });
const owner = new Aggregate(store, "owner", OWNER, (me, { name }: OwnerNamed) => Object.assign(me, { name }));
/** The calls that someone is still waiting for. */
const awaited = new Set<number>();

/** Read again only once something may have changed it, since a press would wait for each reading. */
let named: Promise<Caller> | undefined;

function forgetName(): void {
  named = undefined;
}

const service = {
  async call(number: number, name: string, input: object): Promise<Reply> {
    awaited.add(number);
    // Whatever is wrong with the store, the operation meets it too, and says so.
    named ??= owner.read().catch(() => OWNER);
    return dispatch(name, input, {
      campaigns,
      caller: { ...(await named) },
      nameOwner: (chosen) => owner.write(() => ({ type: "owner-named", name: chosen })).then(forgetName),
      hasLeft: () => !awaited.has(number),
    }).finally(() => awaited.delete(number));
  },
  leave: (number: number): void => void awaited.delete(number),
  /** Calls back whenever another tab has stored something. */
  follow: (grown: () => void): void => void store.follow(() => grown()),
};

export type { Reply };
export type Service = typeof service;

campaigns.follow();
store.follow(forgetName);
// A browser ends a worker with no warning.
setInterval(() => campaigns.saveCaches(), 5_000);
expose(service);
