import { ABILITIES, ACTIVITIES, counted, numeral, type Ration, signed } from "@waybread/core";
import type { PartyView, Sheet } from "@waybread/projections";
import { type Cell, section, table } from "../table.ts";
import { dayText } from "./journal.ts";

const ABILITY_HEADINGS = ABILITIES.map((ability) => ability.toUpperCase());
const RATIONS: Readonly<Record<Ration, string>> = {
  full: "full rations",
  half: "half rations",
  quarter: "quarter rations",
  none: "no rations",
  found: "living off the land",
};

function outOf(now: number, normal: number): string {
  return now === normal ? numeral(now) : `${numeral(now)}/${normal}`;
}

function roster(sheets: readonly Sheet[]): string[] {
  const rows = sheets.map((sheet) => [
    sheet.name,
    sheet.id === sheet.name.toLowerCase() ? null : sheet.id,
    sheet.party === null ? sheet.day : null,
    `${numeral(sheet.hp)}/${sheet.maxHp}`,
    ...ABILITIES.map((ability) => outOf(sheet.abilities[ability], sheet.profile.abilities[ability])),
    sheet.penalty < 0 ? numeral(sheet.penalty) : null,
    sheet.exhaustion || null,
    sheet.hungerDie && numeral(sheet.hungerDie),
    [sheet.conditions.join(", "), ...sheet.running.map(({ text }) => text)].join(". "),
  ]);
  return table(rows, [
    "Name",
    "Id",
    "Day",
    "HP",
    ...ABILITY_HEADINGS,
    "Rolls",
    "Exhaustion",
    "Hunger die",
    "Condition",
  ]);
}

function supplyText(amount: number | null, unit: string, ration: Ration, days: number | null): string {
  const carried = amount === null ? "not tracked" : `${amount} ${unit}`;
  return `${carried}, ${RATIONS[ration]}${days === null ? "" : `, ${counted(days, "day")} left`}`;
}

function partyLines(party: PartyView, sheets: readonly Sheet[]): string[] {
  const { id, name, day, date, hour, supplies, daysLeft, orders, place, inEncounter, airHours, news } = party;
  const circumstances = [
    dayText(day, date),
    hour > 0 && `${counted(hour, "hour")} after dawn`,
    place.name && `at ${place.name}`,
    place.haven && "in a haven",
    orders.activity !== "travel" && ACTIVITIES[orders.activity],
    orders.weather === "hot" && "hot weather",
    inEncounter && "in an encounter",
    airHours !== null && `sealed in with air for ${counted(airHours, "hour")}`,
  ];
  const members = roster(sheets.filter((sheet) => sheet.party === id));
  return section(`${name} [${id}]: ${circumstances.filter(Boolean).join(", ")}`, [
    ...(members.length > 0 ? members : ["Nobody is with it."]),
    `Food: ${supplyText(supplies.pounds, "lb", orders.food, daysLeft.food)}`,
    `Water: ${supplyText(supplies.pints, "pints", orders.water, daysLeft.water)}`,
    ...news.map(({ day: heard, text }) => `News of day ${heard}: ${text}`),
  ]);
}

export interface Status {
  readonly parties: readonly PartyView[];
  readonly characters: readonly Sheet[];
}

export function statusLines(campaignName: string, { parties, characters }: Status): string[] {
  return [
    campaignName,
    ...parties.filter(({ mergedInto }) => mergedInto === null).flatMap((party) => partyLines(party, characters)),
    ...section("In town", roster(characters.filter(({ party }) => party === null))),
  ];
}

function facts(sheet: Sheet): [string, Cell | false][] {
  const { hp, maxHp, profile, today, needs, orders } = sheet;
  const rations = Object.entries(orders).flatMap(([provision, ration]) =>
    ration ? `${provision}: ${RATIONS[ration]}` : [],
  );
  return [
    ["Condition", sheet.conditions.join(", ")],
    ["Hit points", `${numeral(hp)} of ${maxHp}${maxHp === profile.maxHp ? "" : ` (normally ${profile.maxHp})`}`],
    ["Level", `${outOf(sheet.level, profile.level)}, hit die d${profile.hitDie}`],
    ["All rolls", sheet.penalty < 0 && numeral(sheet.penalty)],
    ["Exhaustion", sheet.exhaustion || null],
    ["Hunger die", sheet.hungerDie && numeral(sheet.hungerDie)],
    ["Spell DC", sheet.spellDcChange ? signed(sheet.spellDcChange) : null],
    ["Food today", `${today.pounds} of ${needs.pounds} lb`],
    ["Water today", `${today.pints} of ${needs.pints} pints`],
    ["Own orders", rations.join("; ")],
    ["Traits", (["warrior", "swimmer", "mount"] as const).filter((trait) => profile[trait]).join(", ")],
  ];
}

export function sheetLines(sheet: Sheet): string[] {
  const { name, id, party, day, date, abilities, modifiers, steps, profile, running, reminders } = sheet;
  const scores = ABILITIES.map((ability) => [
    ability.toUpperCase(),
    abilities[ability],
    signed(modifiers[ability]),
    abilities[ability] === profile.abilities[ability] ? null : `normally ${profile.abilities[ability]}`,
    steps[ability] > 0 ? `${counted(steps[ability], "step")} down` : null,
  ]);
  const known = facts(sheet).flatMap(([label, value]) => (value || value === 0 ? [[label, value]] : []));
  return [
    ...section(
      `${name} [${id}]: ${party === null ? "in town" : `with [${party}]`}, ${dayText(day, date)}`,
      table(known),
    ).slice(1),
    ...section("Abilities", table(scores)),
    ...section(
      "Running",
      running.map(({ text }) => text),
    ),
    ...section("At the table", reminders),
  ];
}
