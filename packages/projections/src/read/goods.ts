import {
  commas,
  countsOf,
  countText,
  fromThousandths,
  itemKinds,
  kindOf,
  type Party,
  PROVISIONS,
  type Provision,
  provisionText,
} from "@waybread/core";
import { enteredIn } from "../journal/definitions.ts";
import type { Journal } from "../journal/journal.ts";
import { latestRules } from "../journal/rules-in-force.ts";

/** Food and water in thousandths, and items by id. */
export interface Goods extends Record<Provision, number> {
  readonly items: Map<string, number>;
}

/** As far as it is counted. */
export function goodsOf(party: Party): Goods {
  return { food: party.food ?? 0, water: party.water ?? 0, items: new Map(countsOf(party)) };
}

/** Empty if there is nothing. */
export function goodsText(journal: Journal, goods: Goods): string {
  const rules = latestRules(journal);
  const kinds = itemKinds(rules, enteredIn(journal));
  return commas(
    ...PROVISIONS.map((each) => goods[each] > 0 && provisionText(fromThousandths(goods[each]), each, rules)),
    ...[...goods.items].map(([id, count]) => count > 0 && countText(kindOf(kinds, id), count)),
  );
}
