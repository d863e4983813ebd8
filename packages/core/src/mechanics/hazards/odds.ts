import * as z from "zod";
import { DayState } from "../../engine/day-state.ts";
import { playDay } from "../../engine/play-day.ts";
import type { Asking, Question } from "../../engine/question.ts";
import { type Character, changed, newCharacter } from "../../model/character.ts";
import { name } from "../../model/fields.ts";
import { newParty } from "../../model/party.ts";
import { ORDINARY_PROFILE } from "../../model/profile.ts";
import { counted } from "../../model/wording.ts";
import { type Hazard, hazardSchema } from "../hazard-definition/definition.ts";
import { duration } from "../hazard-definition/stage.ts";
import { CASES } from "./case.ts";
import { usualLength } from "./exposure.ts";
import { hazardKind } from "./library.ts";

const hazardOddsQuery = z.strictObject({
  hazard: z.union([name, hazardSchema]).describe("Its id or its name, or a whole definition"),
  character: name,
  for: duration.optional().describe("As in expose"),
  days: z.number().int().min(1).max(90).default(30).describe("How long to follow it"),
  runs: z.number().int().min(1).max(1_000).default(1_000),
});
type HazardOddsQuery = z.output<typeof hazardOddsQuery>;

const share = z.number().describe("The share of runs");

const hazardOddsView = z.object({
  runs: z.number().describe("1 if no dice matter, and fewer than were asked for if it rolls very often"),
  harmed: share.describe("The share of runs in which it changes anything on their sheet"),
  collapses: share.describe("Likewise, in which it leaves them unconscious, immobile or dead at some time"),
  dies: share,
  unfinished: share.describe("Likewise, in which it is still running after so many days"),
  likelyDays: z
    .number()
    .nullable()
    .describe("For those whom it harms, the median day by whose end it is over; null if that is later"),
});
type HazardOdds = z.output<typeof hazardOddsView>;

type Asked<Answer> = Generator<undefined, Answer, void>;

const [PARTY, CARER, EXPOSURE] = ["imagined", "imagined carer", "imagined exposure"];

/** Of beats, dice and days. A hazard that rolls every round gets fewer runs, so that the answer comes in about a second. */
const MOST_STEPS = 100_000;

/**
 * From dawn, on full rations and with someone to feed them, so that only the hazard tells. Returns the day by whose
 * end it was over, if it was.
 */
function* run(
  dayState: DayState,
  victim: Character,
  hazard: Hazard,
  query: HazardOddsQuery,
): Asked<number | undefined> {
  dayState.change(newParty(PARTY, PARTY, 1, victim.rules.revision), { members: [victim.id, CARER] });
  dayState.enter(newCharacter(CARER, { ...ORDINARY_PROFILE, needs: { food: 0, water: 0 } }, victim.rules, PARTY, 1));
  const who = dayState.enter(changed(victim, { party: PARTY, orders: {} }));
  const length = query.for ?? usualLength(hazard);
  const exposure = { id: EXPOSURE, type: "exposed", day: 1, character: victim.id, hazard, for: length };

  for (let day = 1; day <= query.days; day++) {
    const end = { id: "", type: "day-elapsed", day, party: PARTY };
    playDay(dayState, day, day === 1 ? [exposure, end] : [end]);
    if (who.dead || !CASES.of(who.state).some((each) => each.hazard.id === hazard.id)) return day;
    yield;
  }
}

/** What a hazard would do to someone as they now stand, over many runs of the real rules. Nothing is stored. */
function* ask(query: HazardOddsQuery, asking: Asking): Asked<HazardOdds> {
  const { rulebook, character, definition, imagine, differs, refuse } = asking;
  const victim = character(query.character);
  const hazard = typeof query.hazard === "string" ? definition(hazardKind, query.hazard) : query.hazard;
  const dayLog = imagine(victim.rules);
  dayLog.judged = (event, { flag }) => void (flag && event.id === EXPOSURE && refuse(flag.reason));

  const counts = { collapses: 0, dies: 0, unfinished: 0 };
  // Of those who suffer from it: most people shrug a disease off, and that says nothing of how long it lasts.
  const lengths: number[] = [];
  let [runs, played] = [0, 0];
  do {
    const dayState = new DayState(dayLog, rulebook);
    dayLog.effects = [];
    const days = yield* run(dayState, victim, hazard, query);
    const its = dayLog.effects.filter(({ cause, event }) => cause === EXPOSURE || event?.id === EXPOSURE);
    if (its.some(({ before, after }) => differs(before, after))) lengths.push(days ?? query.days + 1);
    counts.collapses += Number(its.some(({ after }) => after.condition.collapsed));
    counts.dies += Number(dayState.characters.get(victim.id)?.dead);
    counts.unfinished += Number(days === undefined);
    runs++;
    played += days ?? query.days;
    yield;
  } while (dayLog.hasRolled && runs < query.runs && dayLog.steps + played < MOST_STEPS);

  lengths.sort((one, other) => one - other);
  const median = lengths[lengths.length >> 1];
  return {
    runs,
    harmed: lengths.length / runs,
    collapses: counts.collapses / runs,
    dies: counts.dies / runs,
    unfinished: counts.unfinished / runs,
    likelyDays: median !== undefined && median <= query.days ? median : null,
  };
}

/** What happened at all is never 0%, and what did not always happen never 100%. */
function percent(share: number): string {
  if (share > 0 && share < 0.01) return "under 1%";
  return share > 0.99 && share < 1 ? "over 99%" : `${Math.round(share * 100)}%`;
}

/** A title and a figure for each of a hazard's odds, as followed for so many days. */
export function oddsLines(odds: HazardOdds, days: number): [title: string, figure: string][] {
  const { harmed, collapses, dies, unfinished, likelyDays } = odds;
  const lines = Object.entries({
    "Suffers from it": percent(harmed),
    Collapses: percent(collapses),
    Dies: percent(dies),
  });
  if (unfinished > 0) lines.push([`Still has it after ${counted(days, "day")}`, percent(unfinished)]);
  if (likelyDays) lines.push(["Sufferers mostly have it for", counted(likelyDays, "day")]);
  return lines;
}

export function runsText({ runs }: HazardOdds): string {
  const played = runs > 1 ? `Played ${runs.toLocaleString("en")} times with different dice` : "Played once";
  return `${played}, on full rations and with no cure. What is left to the table is not counted.`;
}

export const hazardOdds: Question<"hazard-odds", typeof hazardOddsQuery, HazardOdds> = {
  name: "hazard-odds",
  path: "/hazards/odds",
  description: "What a hazard would do to someone, over many runs of the rules",
  query: hazardOddsQuery,
  answer: hazardOddsView,
  bare: ["character", "hazard"],
  example: "jepper creeping-petrification",
  ask,
  told: (odds, { days }) => ({ rows: oddsLines(odds, days), remark: runsText(odds) }),
};
