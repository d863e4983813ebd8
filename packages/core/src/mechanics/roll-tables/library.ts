import * as z from "zod";
import type { Situation } from "../../engine/action.ts";
import { calledAmong, definitionKind, libraryOf } from "../../engine/definitions.ts";
import { missingSeason } from "../../model/calendar/seasons.ts";
import { secrecy } from "../../model/command.ts";
import { fixedSeconds } from "../../model/duration.ts";
import { name } from "../../model/fields.ts";
import { DAY_SECONDS } from "../../model/party.ts";
import { phrases } from "../../model/wording.ts";
import { featureNeeded, type Hazard, hazardSchema } from "../hazard-definition/definition.ts";
import { hazardKind } from "../hazards/library.ts";
import { itemKinds, kindCalled, unknownItem } from "../items/kinds.ts";
import { rollTableSummary, rowRemarks } from "./describe.ts";
import { exposureIn, namesIn, ROLL_TABLE_LIMITS, type RollTable, rollTableSchema } from "./schema.ts";
import { starters } from "./starters.ts";

declare module "../../model/library.ts" {
  interface Definitions {
    "roll-table": RollTable;
  }
}

type Defining = Situation<undefined>;

export const SHORTEST_PERIOD = 60;

/** Those that a roll on one of `first` can lead to. */
function reachedFrom(first: readonly RollTable[], all: readonly RollTable[]): Set<RollTable> {
  const next = ({ rows }: RollTable): RollTable[] =>
    [...new Set(rows.map((row) => row.then))].flatMap((typed) => (typed && calledAmong(all, typed)) || []);
  const reached = new Set(first.flatMap(next));
  for (const table of reached) for (const further of next(table)) reached.add(further);
  return reached;
}

function faultOf(table: RollTable, others: readonly RollTable[], { rules, entered }: Defining): string | false {
  const { name, every, rows } = table;
  if (reachedFrom([table], [...others, table]).has(table))
    return `${name} leads round to itself again, and would never stop. Take out one “then” of that loop.`;
  const period = fixedSeconds(every ?? "", rules);
  if (period > DAY_SECONDS || (period > 0 && period < SHORTEST_PERIOD))
    return `${name} can be rolled as often as every minute, or as seldom as every 24 hours, but not every ${every}.`;
  const items = itemKinds(rules, entered);
  const unknown = rows.flatMap(({ stock }) => Object.keys(stock?.items ?? {})).find((item) => !kindCalled(items, item));
  return unknown !== undefined && unknownItem(items, unknown);
}

/** The hazards that its rows name, or why one of them will not do. */
function hazardsIn({ rows }: RollTable, { rules, entered, lacks }: Defining): Hazard[] | string {
  const all = libraryOf(hazardKind, rules, entered).definitions;
  const hazards = new Set<Hazard>();
  for (const typed of new Set(rows.flatMap((row) => exposureIn(row)?.hazard ?? []))) {
    const hazard = calledAmong(all, typed);
    if (!hazard) return `There is no hazard "${typed}". Pick one from the list of hazards, or define it first.`;
    const lack = lacks(featureNeeded(hazard));
    if (lack) return `${hazard.name} cannot be used. ${lack}`;
    hazards.add(hazard);
  }
  return lacks(rows.some(({ each }) => each?.exhaustion) ? "exhaustion" : undefined) ?? [...hazards];
}

export const rollTableKind = definitionKind({
  type: "roll-table",
  field: "rollTable",
  noun: "roll table",
  schema: rollTableSchema,
  example: { id: "hunt", name: "Hunt", roll: "1d6", rows: [{ range: "5-6", say: "A hare", stock: { pounds: "1d4" } }] },
  descriptions: {
    define: "Add a roll table of your own, or replace one with the same id. No past day changes",
    remove: "Stop rolling on a roll table. No past day changes",
  },
  summary: rollTableSummary,
  tag: ({ every }) => (every ? `every ${every}` : "when asked"),
  details: ({ rows }) => rows.map((row) => phrases(`${row.range ?? "any"}`, row.say ?? "—", rowRemarks(row))),
  starters,
  heldBy: "party",
  limit: ROLL_TABLE_LIMITS.tables,
  isKnownToPlayers: true,
  // A game's own hazards are stored as they now stand, so that a later release cannot change a day.
  stored: { hazards: z.array(hazardSchema).optional(), seasons: z.array(name).optional(), ...secrecy },
  decide(table, others, situation) {
    const hazards = faultOf(table, others, situation) || hazardsIn(table, situation);
    if (typeof hazards === "string") return hazards;
    const seasons = [...new Set([table, ...table.rows].flatMap(({ when }) => namesIn(when?.season)))];
    const missing = missingSeason(situation.calendar, seasons);
    if (missing)
      return `${table.name} goes by the season "${missing}", which the calendar lacks. Set a calendar with that season first.`;
    return {
      hazards: hazards.length > 0 ? hazards : undefined,
      seasons: seasons.length > 0 ? seasons : undefined,
      secret: table.secret || undefined,
    };
  },
  changesTogether(id, before, after) {
    // New weather contradicts nothing that a party has seen, unless older weather leads to it.
    const isNew = !before.some((table) => table.id === id);
    return [before, after].some((library) => {
      const shared = library.filter((table) => table.shared && !(isNew && table.id === id));
      return [...shared, ...reachedFrom(shared, library)].some((table) => table.id === id);
    });
  },
});
