import { Campaigns } from "@waybread/service/ledger/campaigns.ts";
import { Chain } from "@waybread/service/ledger/chain.ts";
import { opened } from "./places.ts";

/** Stores, as another process, entries that are chained as they should be. A replay throws at the first. */
export async function storeUnplayable({ db }, campaign: string, name: string, later: number) {
  const store = await opened(db);
  const chain = new Chain(store, (await new Campaigns(store).listing(campaign)).stream);
  for await (const _page of chain.unread());
  const entry = (id, command, event) =>
    JSON.stringify({
      id,
      at: new Date().toISOString(),
      author: { id: "owner", name: "Owner" },
      writer: "test",
      command,
      events: [{ id: `2-${id}`, day: 2, ...event }],
    });
  await chain.append([
    entry(name, "expose", { type: "exposed", character: "jepper", hazard: { id: "x", name: "X", stages: null } }),
    ...Array.from({ length: later }, (_, each) =>
      entry(name + each, "damage", { type: "damaged", character: "jepper", hp: 1 }),
    ),
  ]);
}
