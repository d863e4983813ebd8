import type { Character } from "../model/character.ts";
import type { Ration } from "../model/fields.ts";
import { nourishment } from "../model/needs.ts";
import { type Circumstances, type Orders, type Party, PROVISIONS, type Provision } from "../model/party.ts";
import type { CharacterInPlay, CharacterRules } from "./character-in-play.ts";
import type { DayState } from "./day-state.ts";

const SHARES: Record<Ration, number> = { full: 1, found: 1, half: 1 / 2, quarter: 1 / 4, none: 0 };

/** One diner's food or water, in thousandths. */
interface Portion {
  readonly ration: Ration;
  readonly need: number;
  amount: number;
}

export type Plate = { readonly diner: Character } & Readonly<Record<Provision, Portion>>;

/** In thousandths; null is without limit. */
type Stock = Pick<Party, Provision>;

export function rationOf(character: Character, provision: Provision, orders: Orders): Ration {
  return character.orders[provision] ?? orders[provision];
}

/** What it takes to top someone up to a ration of each. */
export function plateFor(
  rulebook: CharacterRules,
  diner: Character,
  ration: (provision: Provision) => Ration,
  day: Circumstances,
): Plate {
  const portion = (provision: Provision): Portion => {
    const given = ration(provision);
    const need = rulebook.dailyNeed(diner, provision, day);
    const lacking = Math.ceil(SHARES[given] * need) - nourishment(diner.today, provision);
    const steps = SHARES[given] === 1 ? rulebook.stepsUnder(diner.rules).rationsWanted : [];
    const wanted = steps.reduce((most, step) => Math.max(most, step(diner)), 0);
    return { ration: given, need, amount: Math.max(0, lacking, wanted * need) };
  };
  return { diner, food: portion("food"), water: portion("water") };
}

/** How much of it comes out of the packs. */
export function drawn({ ration, amount }: Portion): number {
  return ration === "found" ? 0 : amount;
}

/** Cuts portions in proportion, to whole thousandths that add up to exactly what there is. Returns what is left. */
function shareOut(stock: number, portions: readonly Portion[]): number {
  const owed = portions.reduce((sum, { amount }) => sum + amount, 0);
  if (owed <= stock) return stock - owed;
  let counted = 0;
  for (const portion of portions) {
    const before = Math.floor((counted * stock) / owed);
    counted += portion.amount;
    portion.amount = Math.floor((counted * stock) / owed) - before;
  }
  return 0;
}

/** People share what the packs hold, and mounts what is left. */
function cutToStock(plates: readonly Plate[], provision: Provision, stock: number | null): void {
  if (stock === null) return;
  const packed = (mounts: boolean): Portion[] =>
    plates
      .filter((plate) => plate.diner.profile.mount === mounts && plate[provision].ration !== "found")
      .map((plate) => plate[provision]);
  shareOut(shareOut(stock, packed(false)), packed(true));
}

function extrasWanted(rulebook: CharacterRules, plate: Plate): number {
  const steps = rulebook.stepsUnder(plate.diner.rules).extraRations;
  if (steps.length === 0) return 0;
  const portions = [plate.food, plate.water];
  if (portions.some(({ ration, need }) => need > 0 && SHARES[ration] < 1)) return 0;
  const topUps = portions.map(({ amount, need }) => (need === 0 ? 1 : amount / need));
  return Math.max(...steps.map((step) => step(plate.diner, topUps)));
}

/** A day's food with a day's water, to each in turn who wants more, for as long as the packs have both. */
export function addExtraRations(rulebook: CharacterRules, plates: readonly Plate[], stock: Stock): void {
  const wanted = plates.map((plate) => extrasWanted(rulebook, plate));
  const hasEnough = (plate: Plate, provision: Provision): boolean => {
    const { ration, need } = plate[provision];
    const carried = stock[provision];
    if (carried === null || ration === "found" || need === 0) return true;
    return plates.reduce((sum, each) => sum + drawn(each[provision]), need) <= carried;
  };
  for (let helping = 1; wanted.some((count) => count >= helping); helping++) {
    plates.forEach((plate, place) => {
      if ((wanted[place] ?? 0) < helping || !PROVISIONS.every((provision) => hasEnough(plate, provision))) return;
      for (const provision of PROVISIONS) plate[provision].amount += plate[provision].need;
    });
  }
}

/** Whether they can feed themselves, or someone in their `company` can feed them. */
export function canBeFed(character: Character, company: readonly Character[]): boolean {
  return (
    !character.condition.helpless || company.some(({ condition, profile }) => !condition.helpless && !profile.mount)
  );
}

/** What the packs give each of a party's living members, on the rations that `ration` names. */
export function platesFor(
  rulebook: CharacterRules,
  stock: Stock,
  company: readonly Character[],
  ration: (diner: Character, provision: Provision) => Ration,
  day: Circumstances,
): Plate[] {
  const plates = company.map((diner) => {
    const isFed = !diner.condition.petrified && canBeFed(diner, company);
    return plateFor(rulebook, diner, (provision) => (isFed ? ration(diner, provision) : "none"), day);
  });
  for (const provision of PROVISIONS) cutToStock(plates, provision, stock[provision]);
  addExtraRations(rulebook, plates, stock);
  return plates;
}

/** Works out what the orders give each diner, and tells the day log. */
export function serveRations(
  dayState: DayState,
  party: Party,
  diners: readonly CharacterInPlay[],
  orders: Orders,
  day: Circumstances,
): void {
  const { dayLog, rulebook } = dayState;
  const ration = (diner: Character, provision: Provision): Ration => {
    const standing = dayLog.meal(diner.id, provision, dayState.day);
    const isSettled = standing === "skipped" || (standing !== undefined && !standing.served);
    return isSettled ? "none" : rationOf(diner, provision, orders);
  };
  const company = diners.map(({ state }) => state);
  const plates = platesFor(rulebook, party, company, ration, day);
  for (const provision of PROVISIONS) {
    for (const plate of plates) {
      const { amount, ration } = plate[provision];
      dayLog.serve?.(plate.diner.id, provision, dayState.day, amount, ration === "found");
    }
  }
}
