import { type EventOf, fromThousandths, type Meal, type Provision, thousandths } from "@waybread/core";

type NewServing = Omit<EventOf<"ate">, "id"> | Omit<EventOf<"drank">, "id"> | Omit<EventOf<"serving-withdrawn">, "id">;

/** Whether what stands must be served again. What the GM has skipped or amended never is. */
export function differsFromServed(standing: Meal | "skipped" | undefined, amount: number, found: boolean): boolean {
  if (standing === undefined) return amount > 0;
  if (standing === "skipped" || !standing.served) return false;
  const served = standing.type === "ate" ? standing.pounds : standing.pints;
  return thousandths(served ?? 0) !== amount || (standing.found ?? false) !== found;
}

export function serving(
  character: string,
  provision: Provision,
  day: number,
  amount: number,
  found: boolean,
): NewServing {
  if (amount === 0) return { type: "serving-withdrawn", day, character, provision };
  const meal: NewServing =
    provision === "food"
      ? { type: "ate", day, character, pounds: fromThousandths(amount), served: true }
      : { type: "drank", day, character, pints: fromThousandths(amount), served: true };
  return found ? { ...meal, found } : meal;
}
