import {
  commas,
  type GameEvent,
  measure,
  numeral,
  type Party,
  PROVISIONS,
  type Provision,
  UNITS,
} from "@waybread/core";
import type { History } from "../history.ts";
import { gameOrder } from "../journal/sessions.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { StoresView } from "../views/marches-view.ts";
import type { WhenQuery } from "../views/queries.ts";
import { dayOf } from "./days.ts";

/** What is counted, in thousandths. */
export type Goods = Record<Provision, number>;

export function goodsOf({ food, water }: Party): Goods {
  return { food: food ?? 0, water: water ?? 0 };
}

export function goodsText(goods: Goods): string {
  return commas(...PROVISIONS.map((each) => goods[each] > 0 && `${numeral(measure(goods[each]))} ${UNITS[each]}`));
}

/** The events that move something between the stores and a party's packs, in the order of the game. */
function movements({ journal }: History): GameEvent[] {
  return journal.ofType("party-returned").toSorted(gameOrder(journal));
}

/** What parties have brought home and not taken out again. They give what they have, and the rest is bought. */
export function stores(view: Viewpoint, query: WhenQuery = {}): StoresView {
  const { history } = view;
  const day = dayOf(view, query.day);
  const held: Goods = { food: 0, water: 0 };
  for (const event of movements(history)) {
    const recorded = history.timeline.verdicts.get(event)?.recorded;
    if (!recorded || event.day > day) continue;
    const [before, after] = [goodsOf(recorded.before), goodsOf(recorded.after)];
    for (const each of PROVISIONS) held[each] = Math.max(0, held[each] + before[each] - after[each]);
  }
  return { supplies: { pounds: measure(held.food), pints: measure(held.water) }, items: {}, text: goodsText(held) };
}
