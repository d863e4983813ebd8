import { fromThousandths, type GameEvent, PROVISIONS } from "@waybread/core";
import type { Journal } from "../journal/journal.ts";
import { gameOrder } from "../journal/sessions.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { StoresView } from "../views/marches-view.ts";
import type { WhenQuery } from "../views/queries.ts";
import { dayOf } from "./days.ts";
import { type Goods, goodsOf, goodsText } from "./goods.ts";

/** The events that move something between the stores and a party's packs, in the order of the game. */
function movements(journal: Journal): GameEvent[] {
  const loadings = [...journal.ofType("packed"), ...journal.ofType("stocked")].filter(({ fromStores }) => fromStores);
  return [...journal.ofType("party-returned"), ...loadings].sort(gameOrder(journal));
}

/** The stores gain what the packs lose, and give what they gain as far as they have it: the rest is bought. */
function tally(held: Goods, before: Goods, after: Goods): void {
  const left = (had = 0, was = 0, is = 0): number => Math.max(0, Math.round((had + was - is) * 1_000) / 1_000);
  for (const each of PROVISIONS) held[each] = left(held[each], before[each], after[each]);
  for (const id of new Set([...before.items.keys(), ...after.items.keys()])) {
    held.items.set(id, left(held.items.get(id), before.items.get(id), after.items.get(id)));
  }
}

/** What parties have brought home by the end of a day, and not taken out again. */
export function stores(view: Viewpoint, query: WhenQuery = {}): StoresView {
  const { journal, timeline } = view.history;
  const day = dayOf(view, query.day);
  const held: Goods = { food: 0, water: 0, items: new Map() };
  for (const event of movements(journal)) {
    const recorded = timeline.verdicts.get(event)?.recorded;
    if (recorded && event.day <= day) tally(held, goodsOf(recorded.before), goodsOf(recorded.after));
  }
  return {
    supplies: { pounds: fromThousandths(held.food), pints: fromThousandths(held.water) },
    items: Object.fromEntries(held.items),
    text: goodsText(journal, held),
  };
}
