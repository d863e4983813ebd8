import {
  ABILITIES,
  ACTIVITIES,
  amountText,
  aside,
  commas,
  counted,
  inShownUnits,
  isUnused,
  numeral,
  orderText,
  type Provision,
  partiesInUse,
  RULEBOOK,
  type Rules,
  signed,
  spanText,
  timeOfDay,
  weightText,
  words,
} from "@waybread/core";
import type { CampaignView, PartyView, Sheet } from "@waybread/projections";
import { type Cell, section, table } from "../table.ts";
import type { Dates } from "./journal.ts";

const ABILITY_HEADINGS = ABILITIES.map((ability) => ability.toUpperCase());

function outOf(now: number, normal: number): string {
  return now === normal ? numeral(now) : `${numeral(now)}/${normal}`;
}

function roster(sheets: readonly Sheet[]): string[] {
  const labels = [...new Set(sheets.flatMap(({ figures }) => figures.map(({ label }) => label)))];
  const figure = ({ figures }: Sheet, label: string): Cell => {
    const found = figures.find((each) => each.label === label);
    return found ? numeral(found.value) : null;
  };
  const rows = sheets.map((sheet) => [
    sheet.name,
    sheet.id === sheet.name.toLowerCase() ? null : sheet.id,
    sheet.party === null ? words(`${sheet.day}`, aside(sheet.date)) : null,
    `${numeral(sheet.hp)}/${sheet.maxHp}`,
    ...ABILITIES.map((ability) => outOf(sheet.abilities[ability], sheet.profile.abilities[ability])),
    sheet.penalty < 0 ? numeral(sheet.penalty) : null,
    ...labels.map((label) => figure(sheet, label)),
    [sheet.conditions.join(", "), ...sheet.running.map(({ text }) => text)].join(". "),
  ]);
  return table(rows, ["Name", "Id", "Day", "HP", ...ABILITY_HEADINGS, "Rolls", ...labels, "Condition"]);
}

function leftText(days: number | null): string | false {
  return days !== null && `${counted(days, "day")} left`;
}

/** Only what the party has or does. */
function expeditionLines(party: PartyView, rules: Rules, dates: Dates): string[] {
  const { itemKinds, perishable, reminders, weightPounds } = party;
  const items = itemKinds.filter(({ count }) => count !== null);
  return [
    ...perishable.map(({ pounds, lastDay }) => `Spoils after ${dates(lastDay)}: ${amountText(pounds, "food", rules)}`),
    ...items.map(({ name, count, daysLeft }) => `${name}: ${commas(`${count}`, leftText(daysLeft))}`),
    ...(items.length > 0 ? [`The packs weigh ${weightText(weightPounds, rules)}`] : []),
    ...Object.entries(RULEBOOK.partyFields).flatMap(
      ([name, field]) => field.lines?.(party[name as keyof PartyView]) ?? [],
    ),
    ...reminders.map(({ text, day, minute }) => `Reminder for ${dates(day)}, ${timeOfDay(minute, rules)}: ${text}`),
  ];
}

function partyLines(party: PartyView, sheets: readonly Sheet[], rules: Rules, dates: Dates): string[] {
  const { id, name, day, supplies, daysLeft, orders, place, inEncounter, airHours, news } = party;
  const supply = (provision: Provision, amount: number | null): string => {
    const carried = amount === null ? "not tracked" : amountText(amount, provision, rules);
    return commas(carried, orderText(provision, orders[provision]).toLowerCase(), leftText(daysLeft[provision]));
  };
  const circumstances = [
    dates(day),
    party.minute > 0 && `${spanText(60 * party.minute)} after dawn`,
    party.turnsExplored && `${counted(party.turnsExplored, "turn")} explored`,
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
    `Food: ${supply("food", supplies.pounds)}`,
    `Water: ${supply("water", supplies.pints)}`,
    ...expeditionLines(party, rules, dates),
    ...news.map(({ day: heard, text }) => `News of ${dates(heard)}: ${text}`),
  ]);
}

interface Status {
  readonly parties: readonly PartyView[];
  readonly characters: readonly Sheet[];
}

export function statusLines({ parties, characters }: Status, dates: Dates, { name, rules }: CampaignView): string[] {
  return [
    name,
    ...partiesInUse(parties)
      .filter((party) => characters.length === 0 || !isUnused(party))
      .flatMap((party) => partyLines(party, characters, rules, dates)),
    ...section("In town", roster(characters.filter(({ party }) => party === null))),
  ];
}

function facts(sheet: Sheet, rules: Rules): [string, Cell | false][] {
  const { hp, maxHp, profile, today, needs, orders } = sheet;
  const rations = Object.entries(orders).flatMap(([provision, ration]) =>
    ration ? `${provision}: ${orderText(provision, ration).toLowerCase()}` : [],
  );
  const had = (so: number, need: number, provision: Provision): string =>
    `${inShownUnits(so, provision, rules)[0]} of ${amountText(need, provision, rules)}`;
  return [
    ["Condition", sheet.conditions.join(", ")],
    ["Hit points", `${numeral(hp)} of ${maxHp}${maxHp === profile.maxHp ? "" : ` (normally ${profile.maxHp})`}`],
    ["Level", `${outOf(sheet.level, profile.level)}, hit die d${profile.hitDie}`],
    ["All rolls", sheet.penalty < 0 && numeral(sheet.penalty)],
    ...sheet.figures.map(({ label, value }): [string, Cell] => [label, numeral(value)]),
    ["Food today", had(today.pounds, needs.pounds, "food")],
    ["Water today", had(today.pints, needs.pints, "water")],
    ["Own orders", rations.join("; ")],
    ["Traits", (["warrior", "swimmer", "mount"] as const).filter((trait) => profile[trait]).join(", ")],
  ];
}

export function sheetLines(sheet: Sheet, dates: Dates, { rules }: CampaignView): string[] {
  const { name, id, party, day, abilities, modifiers, steps, profile, running, reminders } = sheet;
  const scores = ABILITIES.map((ability) => [
    ability.toUpperCase(),
    abilities[ability],
    signed(modifiers[ability]),
    abilities[ability] === profile.abilities[ability] ? null : `normally ${profile.abilities[ability]}`,
    steps[ability] > 0 ? `${counted(steps[ability], "step")} down` : null,
  ]);
  const texts = running.map(({ text }) => text);
  const known = facts(sheet, rules).flatMap(([label, value]) => (value || value === 0 ? [[label, value]] : []));
  return [
    `${name} [${id}]: ${party === null ? "in town" : `with [${party}]`}, ${dates(day)}`,
    ...table(known).map((line) => `  ${line}`),
    ...section("Abilities", table(scores)),
    ...section("Running", texts),
    ...section("At the table", reminders),
  ];
}
