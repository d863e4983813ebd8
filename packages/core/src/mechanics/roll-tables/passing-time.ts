// When roll tables fall due: at dawn, by the clock, and at night.

import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { DayState } from "../../engine/day-state.ts";
import type { PartySteps, TimeStep } from "../../engine/steps.ts";
import { HELD } from "../../engine/taking-up.ts";
import { fixedSeconds } from "../../model/duration.ts";
import { HOUR_SECONDS, type Party } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { EXPLORED } from "../delves.ts";
import { CASES, NEVER } from "../hazards/case.ts";
import { endCase } from "../hazards/course.ts";
import { rollTableKind, SHORTEST_PERIOD } from "./library.ts";
import { changeRolled, ROLLED } from "./results.ts";
import { befall, isSheltered, rollDue } from "./rolling.ts";
import type { RollTable } from "./schema.ts";

/** The last day on which what was rolled at dawn befell them, or they were spared it. */
const MET_DAWN = new StateField("met-dawn", 0);

/** The moment of a shared roll. It is part of the origin of whatever that roll begins. */
const SHARED = "shared";

function rollDawn(dayState: DayState, party: Party): void {
  const tables = rollTableKind.among(dayState.dayLog.definitionsFor("party", party.id, dayState.day, "dawn"));
  const due = tables.filter(({ thing }) => thing.every === "dawn");
  if (due.length > 0) changeRolled(dayState, party, { hasDawned: true });
  for (const table of due) {
    const isShared = table.thing.shared;
    rollDue(dayState, party, table, { moment: isShared ? SHARED : "dawn", tables, atDawn: true, isShared });
  }
}

/** For whoever has not had it yet, as when they set out. */
function meetDawn(dayState: DayState, party: Party, members: readonly CharacterInPlay[]): void {
  const results = ROLLED.of(party).results.filter(({ atDawn, row, hazard }) => atDawn && (row.each || hazard));
  for (const who of results.length > 0 ? members : []) {
    if (who.get(MET_DAWN) === dayState.day) continue;
    who.set(MET_DAWN, dayState.day);
    for (const result of results)
      if (!who.dead && !(result.isShared && isSheltered(party))) befall(dayState, who, result);
  }
}

/** The seconds between a table's rolls; Infinity unless it goes by the clock. */
function periodOf(dayState: DayState, party: Party, { every }: RollTable): number {
  const rules = dayState.rulesOf(party);
  const seconds = rules && every && every !== "dawn" && every !== "night" ? fixedSeconds(every, rules) : NEVER;
  return Math.max(SHORTEST_PERIOD, seconds);
}

function dueIn(dayState: DayState, party: Party, timeStep: TimeStep): number {
  let soonest = NEVER;
  for (const { thing } of rollTableKind.heldBy(party)) {
    const period = periodOf(dayState, party, thing);
    const counted =
      period >= HOUR_SECONDS ? party.secondsSinceDawn : (EXPLORED.of(party) ?? (timeStep === "turns" ? 0 : null));
    if (counted !== null && period < NEVER) soonest = Math.min(soonest, period - (counted % period));
  }
  return soonest;
}

export const passingTime: PartySteps<DayState, CharacterInPlay> = {
  keepUp(dayState, party) {
    if (HELD.of(party).length === 0) return;
    if (ROLLED.of(party).day < dayState.day) dayState.set(party, ROLLED, ROLLED.initial);
    const members = dayState.living(party);
    if (members.length === 0 || dayState.isStruckOut(party)) return;
    if (!ROLLED.of(dayState.current(party)).hasDawned) rollDawn(dayState, party);
    meetDawn(dayState, dayState.current(party), members);
    if (!isSheltered(party)) return;
    for (const who of members) for (const each of who.get(CASES)) if (each.origin.includes(SHARED)) endCase(who, each);
  },

  dueIn,
  pausesIn: dueIn,

  passed(dayState, party, from, seconds) {
    for (const table of rollTableKind.heldBy(party)) {
      const { id } = table.thing;
      const period = periodOf(dayState, party, table.thing);
      const now = period >= HOUR_SECONDS ? from + seconds : EXPLORED.of(party);
      if (now === null || period === NEVER || Math.floor(now / period) <= Math.floor((now - seconds) / period))
        continue;
      if (dayState.living(party).length === 0) return;
      // Counted, and not timed, so that it keeps its dice when a correction shifts the hours.
      const { counts } = ROLLED.of(dayState.current(party));
      const count = 1 + (counts.find(([each]) => each === id)?.[1] ?? 0);
      changeRolled(dayState, party, { counts: [...counts.filter(([each]) => each !== id), [id, count]] });
      rollDue(dayState, party, table, { moment: `${count}` });
    }
  },

  dusk(dayState, party) {
    for (const table of rollTableKind.heldBy(party)) {
      if (table.thing.every === "night" && dayState.living(party).length > 0)
        rollDue(dayState, party, table, { moment: "night" });
    }
  },

  split: (dayState, party, into) => dayState.copy(party, into, ROLLED),
};
