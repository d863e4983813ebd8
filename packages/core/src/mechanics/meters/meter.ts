import * as z from "zod";
import { ABILITIES } from "../../model/abilities.ts";
import { signedAmount, signedText } from "../../model/dice.ts";
import { id, labelled, name, whole } from "../../model/fields.ts";
import { LIMITS } from "../../model/limits.ts";
import { capitalized, commas, numeral, phrases, words } from "../../model/wording.ts";
import { faultOfHolds, holdsSchema, holdsText } from "../outcomes/holds.ts";
import { faultIn, faultsOfOutcome, outcomeSchema, outcomeText } from "../outcomes/outcome.ts";

export const MOST_MARKS = 20;

/** What a sheet, a chart or _why_ already means by an id, with no case or hyphens. */
// biome-ignore format: one list
const TAKEN: ReadonlySet<string> = new Set([
  ...ABILITIES, "hp", "maxhp", "penalty", "level", "negativelevels", "exhaustion", "hungerdie", "steps", "spelldcchange", "nonlethal",
  "condition", "conditions", "day", "__proto__",
]);

const value = whole(-LIMITS.number);
const change = signedAmount.optional();
const daily = z.strictObject({ night: change, haven: change, hungry: change, thirsty: change });

const markSchema = z.strictObject({
  at: labelled(value, "At"),
  name: labelled(name, "Name"),
  holds: labelled(holdsSchema.optional(), "While it is the furthest"),
  first: labelled(outcomeSchema.omit({ meters: true }).optional(), "On reaching it"),
});
export type Mark = z.output<typeof markSchema>;

/** A number of the GM's own that every character has. */
export const meterSchema = z
  .strictObject({
    id: labelled(id, "Id"),
    name: labelled(name, "Name"),
    start: labelled(value, "Starts at"),
    min: labelled(value, "Least"),
    max: labelled(value, "Most"),
    daily: labelled(daily.optional(), "Each day"),
    marks: labelled(z.array(markSchema).max(MOST_MARKS).optional(), "Marks"),
  })
  .superRefine(({ id, start, min, max, marks = [] }, context) => {
    const fault = faultIn(context);
    const outside = (at: number): string | false =>
      (at < min || at > max) && `Give a number from ${numeral(min)} to ${numeral(max)}`;
    const isTaken = TAKEN.has(id.toLowerCase().replaceAll("-", ""));
    fault(isTaken && `Every sheet has "${id}" already. Call it something else`, "id");
    if (max <= min) return fault("The most must be more than the least", "max");
    fault(outside(start), "start");
    marks.slice(0, MOST_MARKS).forEach(({ at, name, holds, first }, place) => {
      const isRepeat = marks.findIndex((each) => each.at === at) < place;
      const atStart = at === start && "A mark must be above or below where the meter starts";
      fault(outside(at) || atStart || (isRepeat && "Another mark is at this number"), "marks", place, "at");
      const ofMark = faultIn(context, `Mark "${name}"`, "marks", place);
      ofMark(faultOfHolds(holds), "holds", "untilHurt");
      for (const [field, problem] of faultsOfOutcome(first)) ofMark(problem, "first", field);
    });
  });
export type Meter = z.output<typeof meterSchema>;

/** Nearest to its start first. */
export function marksReached({ start, marks = [] }: Meter, value: number): Mark[] {
  const reached = marks.filter(({ at }) => (at > start ? value >= at : value <= at));
  return reached.sort((one, other) => Math.abs(one.at - start) - Math.abs(other.at - start));
}

const WHEN = {
  night: "a night",
  haven: "a night in a haven or in town",
  hungry: "a hungry day",
  thirsty: "a thirsty day",
};

function rangeText({ start, min, max }: Meter): string {
  return `From ${numeral(min)} to ${numeral(max)}, starting at ${numeral(start)}`;
}

export function meterSummary(meter: Meter): string {
  const marks = meter.marks?.map(({ at, name }) => `${name} at ${numeral(at)}`) ?? [];
  return `${phrases(rangeText(meter), commas(...marks)).join("; ")}.`;
}

/** All that it does, as a heading and a text for each part. */
export function meterDetails(meter: Meter): string[][] {
  const marks = (meter.marks ?? []).map(({ at, name, holds, first }) => {
    const does = phrases(outcomeText(first) && `at once: ${outcomeText(first)}`, holdsText(holds ?? {}));
    const heading = `${name}, at ${numeral(at)} or ${at > meter.start ? "more" : "less"}`;
    return [heading, words(...does.map((text) => `${capitalized(text)}.`)) || "Only its name shows."];
  });
  const times = daily.keyof().options.filter((when) => meter.daily?.[when] !== undefined);
  const changes = commas(...times.map((when) => `${signedText(meter.daily?.[when] ?? 0)} for ${WHEN[when]}`));
  return [["Range", `${rangeText(meter)}.`], ...(changes ? [["Each day", `${changes}.`]] : []), ...marks];
}
