// How likely each row of a roll table is, and where its rows leave gaps or overlap.
import { readDice } from "../../model/dice.ts";
import { words } from "../../model/wording.ts";
import { fitsIn, type Where } from "./looking-up.ts";
import { boundsOf, isD66, namesIn, type RollTable, type Row } from "./schema.ts";

const MOST_TOTALS = 1_000;
const D6 = [1, 2, 3, 4, 5, 6];

/** The chance of each total, least first. Nothing if these are no dice, or have too many totals to list. */
function oddsOf(roll: RollTable["roll"] = 0): [total: number, chance: number][] | undefined {
  if (isD66(roll)) return D6.flatMap((tens) => D6.map((units): [number, number] => [10 * tens + units, 1 / 36]));
  const { count = Number.NaN, sides = 0, bonus = 0 } = readDice(roll) ?? {};
  if (!(count * sides <= MOST_TOTALS)) return undefined;
  let odds = [1];
  for (let die = 0; die < count; die++) {
    const before = odds;
    odds = Array.from({ length: before.length + sides - 1 }, (_, total) =>
      before.slice(Math.max(0, total - sides + 1), total + 1).reduce((sum, chance) => sum + chance / sides, 0),
    );
  }
  return odds.map((chance, more) => [Math.max(0, count + bonus + more), chance]);
}

export interface RowChance {
  /** In the first season, terrain and place that it names. */
  readonly chance: number;
  /** The totals of its range that an earlier row takes there: "3–4". */
  readonly overlap: string;
}

interface Coverage {
  readonly rows: readonly RowChance[];
  /** "11–12 in winter" */
  readonly gaps: readonly string[];
}

type Rolled = Pick<RollTable, "roll" | "rows">;

/** The first season, terrain and place that a row names. */
function whereOf({ when }: Row): Where {
  return { season: namesIn(when?.season)[0], terrain: namesIn(when?.terrain)[0], place: namesIn(when?.place)[0] };
}

export function whereText({ season, terrain, place }: Where): string {
  return words(season && `in ${season}`, terrain && `in ${terrain}`, place && `at ${place}`).replaceAll("-", " ");
}

/** Each of the circumstances that the rows tell apart. */
export function wheresIn({ rows }: Rolled, seasons: readonly string[]): Where[] {
  const isSeasonal = seasons.length > 0 && rows.some(({ when }) => when?.season);
  const all = rows
    .map(whereOf)
    .flatMap((where) => (isSeasonal ? seasons.map((season) => ({ ...where, season })) : where));
  return [...new Map(all.map((where) => [whereText(where).toLowerCase(), where])).values()];
}

export function coverageOf({ roll, rows }: Rolled, seasons: readonly string[]): Coverage | undefined {
  const odds = oddsOf(roll);
  if (!odds) return undefined;
  const bounds = new Map(rows.map((row) => [row, boundsOf(row.range)]));
  const takes = (row: Row, total: number): boolean => {
    const [least = 0, most = 0] = bounds.get(row) ?? [];
    return least <= total && total <= most;
  };
  const known = new Map<string, (Row | undefined)[]>();
  /** The row that each total gives. */
  const resultsIn = (where: Where): (Row | undefined)[] => {
    const fitting = known.has(whereText(where)) ? [] : rows.filter(({ when }) => fitsIn(where, when));
    const results = known.get(whereText(where)) ?? odds.map(([total]) => fitting.find((row) => takes(row, total)));
    known.set(whereText(where), results);
    return results;
  };
  const totalsText = (holds: (total: number, place: number) => boolean): string => {
    const marks = odds.map(([total], place) => holds(total, place));
    const ends = odds.map(([total], place) => {
      if (!marks[place]) return "";
      return marks[place - 1] ? (marks[place + 1] ? "" : `–${total}`) : `, ${total}`;
    });
    return ends.join("").slice(2);
  };
  const chances = rows.map((row) => {
    const results = resultsIn(whereOf(row));
    return {
      chance: odds.reduce((sum, [, chance], place) => sum + (results[place] === row ? chance : 0), 0),
      // A row with no range is meant to take whatever is left.
      overlap: row.range === undefined ? "" : totalsText((total, place) => takes(row, total) && results[place] !== row),
    };
  });
  const gaps = wheresIn({ rows }, seasons).flatMap((where) => {
    const results = resultsIn(where);
    const totals = totalsText((_, place) => !results[place]);
    return totals ? words(roll === undefined ? "any day" : totals, whereText(where)) : [];
  });
  return { rows: chances, gaps };
}
