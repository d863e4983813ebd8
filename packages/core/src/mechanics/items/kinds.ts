import * as z from "zod";
import { campaignAction } from "../../engine/action.ts";
import type { Entered } from "../../engine/day-log.ts";
import type { DayState } from "../../engine/day-state.ts";
import { type DefinitionKind, startDays } from "../../engine/definitions.ts";
import { HELD } from "../../engine/taking-up.ts";
import { fixedDuration, fixedSeconds } from "../../model/duration.ts";
import { decimal, id, labelled, name, whole } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Party } from "../../model/party.ts";
import { type Rules, setting, type ValuesOf } from "../../model/rules.ts";
import { aside, capitalized, commas, counted, numeral, words } from "../../model/wording.ts";

export const settings = {
  torchMinutes: setting(whole(1, 10_000), 60, "Minutes that a torch burns", { isForNewCommands: true }),
  candleMinutes: setting(whole(1, 10_000), 60, "Minutes that a candle burns", { isForNewCommands: true }),
  oilMinutes: setting(whole(1, 10_000), 360, "Minutes that a flask of oil burns", { isForNewCommands: true }),
};
declare module "../../model/rules.ts" {
  interface Rules extends ValuesOf<typeof settings> {}
}

/** Something that a party counts. */
export interface ItemKind {
  readonly id: string;
  readonly name: string;
  /** As they read after a number. */
  readonly one: string;
  readonly many: string;
  /** What else a GM may call it. */
  readonly alsoCalled?: readonly string[];
  /** For how many seconds one gives light. */
  readonly burns?: number | undefined;
  readonly daily?: z.output<typeof daily>;
  /** In pounds. */
  readonly weight?: number | undefined;
}

const each = decimal(0, 10_000).optional();
const daily = z
  .strictObject({
    people: labelled(each, "For each person"),
    mounts: labelled(each, "For each mount"),
    party: labelled(each, "For the whole party"),
  })
  .optional();

const fields = {
  name: labelled(name, "Name", "Such as Arrows or Firewood"),
  burns: labelled(fixedDuration.optional(), "Gives light for", 'Such as "6 turns" or "4 hours"'),
  daily: labelled(daily, "Used up each day"),
  weight: labelled(each, "Pounds each"),
};

const itemSchema = z.strictObject({ id: labelled(id, "Id"), ...fields });
type Item = z.output<typeof itemSchema>;
declare module "../../model/library.ts" {
  interface Definitions {
    item: Item;
  }
}

const EVENT = "item-defined";
type Definition = Omit<Item, "id"> & { readonly item: string };

function builtIn({ torchMinutes, candleMinutes, oilMinutes }: Rules): ItemKind[] {
  const flasks = { one: "flask of oil", many: "flasks of oil", alsoCalled: ["lantern", "lamp", "flask", "flasks"] };
  return [
    { id: "torch", name: "Torches", one: "torch", many: "torches", burns: 60 * torchMinutes, weight: 1 },
    { id: "candle", name: "Candles", one: "candle", many: "candles", burns: 60 * candleMinutes },
    { id: "oil", name: "Oil", ...flasks, burns: 60 * oilMinutes, weight: 1 },
  ];
}

function kindFrom({ item: id, name, burns, daily, weight }: Definition, rules: Rules): ItemKind {
  const usual = builtIn(rules).find((kind) => kind.id === id);
  const many = name.replace(/^\p{Lu}(?!.*\p{Lu})/u, (first) => first.toLowerCase());
  const own = { id, name, one: many.replace(/(?<=[cs]h|x)es$|(?<![su])s$/, ""), many };
  const keepsName = usual && kindCalled([usual], name);
  const seconds = burns === undefined ? usual?.burns : fixedSeconds(burns, rules);
  return { ...(keepsName ? usual : own), burns: seconds, daily, weight: weight ?? usual?.weight };
}

/** The built-in kinds, and the campaign's own, each as last defined. */
export function itemKinds(rules: Rules, entered: Entered): ItemKind[] {
  const kinds = new Map(builtIn(rules).map((kind) => [kind.id, kind]));
  for (const each of entered<Definition>({ eventType: EVENT })) kinds.set(each.item, kindFrom(each, rules));
  return [...kinds.values()];
}

/** Those that hold for a party. */
export function kindsHeldBy(party: Party, rules: Rules): ItemKind[] {
  return itemKinds(rules, () => HELD.of(party).filter(({ type }) => type === EVENT) as never[]);
}

/** It has none while nobody is with it. */
export function kindsFor(dayState: DayState, party: Party): ItemKind[] {
  const rules = dayState.rulesOf(party);
  return rules ? kindsHeldBy(party, rules) : [];
}

/** One whose definition was undone, or does not hold yet, is only counted. */
export function kindOf(kinds: readonly ItemKind[], id: string): ItemKind {
  return kinds.find((kind) => kind.id === id) ?? { id, name: id, one: id, many: id };
}

export function kindFor(dayState: DayState, party: Party, id: string): ItemKind {
  return kindOf(kindsFor(dayState, party), id);
}

export function kindCalled(kinds: readonly ItemKind[], typed: string): ItemKind | undefined {
  const isCalled = ({ id, name, one, many, alsoCalled = [] }: ItemKind): boolean =>
    [id, name, one, many, `${one}s`, ...alsoCalled].some((each) => each.toLowerCase() === typed.toLowerCase());
  return kinds.find((kind) => kind.id === typed) ?? kinds.find(isCalled);
}

export function unknownItem(kinds: readonly ItemKind[], typed: string): string {
  return `There is no item "${typed}". Define it first, or choose from ${kinds.map((kind) => kind.id).join(", ")}.`;
}

/** "3 torches" */
export function countText({ one, many }: ItemKind, count: number): string {
  return `${numeral(count)} ${Math.abs(count) === 1 ? one : many}`;
}

export const defineItem = campaignAction({
  command: "define-item",
  event: EVENT,
  description: "Name something more to count, or change how one burns or is used up",
  example: { name: "Firewood", daily: { people: 1 } },
  group: "supplies",
  words: ["new item"],
  fields: {
    id: labelled(id.optional(), "Id", "Made from the name unless given"),
    ...fields,
    item: labelled(id.meta({ holds: "item" }).optional(), "In place of", "To change one that there is"),
  },
  stored: { ...fields, item: id, ...startDays },
  timing: { heldBy: "party", replaysToday: true },
  decide({ id: newId, ...asked }, { rules, entered }) {
    const kinds = itemKinds(rules, entered);
    const short = asked.name.toLowerCase().slice(0, LIMITS.idLength);
    const id = newId ?? asked.item ?? kindCalled(kinds, asked.name)?.id ?? short.match(/[\p{L}\p{N}]+/gu)?.join("-");
    if (!id || !/^[\p{L}\p{N}]/u.test(id)) return "An item's id starts with a letter or a digit.";
    const isNew = !kinds.some((kind) => kind.id === id);
    if (isNew && kinds.length >= LIMITS.items) return `A campaign can have at most ${LIMITS.items} kinds of item.`;
    return { ...asked, item: id };
  },
  sentence: (item) => words(`${item.name} can be counted`, aside(remarksOn(item))),
});

function remarksOn({ burns, daily: { people, mounts, party } = {}, weight }: Omit<Item, "id">): string {
  return commas(
    burns && `each burns for ${burns}`,
    people && `${people} a day for each person`,
    mounts && `${mounts} a day for each mount`,
    party && `${party} a day for the party`,
    weight && `${counted(weight, "pound")} each`,
  );
}

export const itemKind: DefinitionKind<Item> = {
  type: "item",
  noun: "item",
  schema: itemSchema,
  define: defineItem,
  all(entered) {
    const own = entered(defineItem).map((event) => z.object(itemSchema.shape).parse({ ...event, id: event.item }));
    return [...new Map(own.map((item) => [item.id, item])).values()];
  },
  builtIn: (rules) =>
    builtIn(rules).map(({ id, name, burns = 0, weight }) => ({
      id,
      name,
      burns: `${burns / 60} minutes`,
      ...(weight && { weight }),
    })),
  summary: (item) => `${capitalized(remarksOn(item)) || "It is only counted"}.`,
};
