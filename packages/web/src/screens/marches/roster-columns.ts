import { plain, wordsOf } from "@waybread/core";
import type { RosterRow } from "@waybread/projections";
import { realDate } from "../../campaign/session-words.ts";
import type { DayWords } from "../../campaign/use-days.ts";

export interface Column {
  readonly name: string;
  readonly title: string;
  /** Empty for someone who has no such thing. A column that is empty for everyone is left out. */
  text(row: RosterRow, days: DayWords): string;
  /** What it sorts by, if not its text. */
  rank?(row: RosterRow): number | undefined;
}

export function isFree(row: RosterRow): boolean {
  return row.freeFrom !== null;
}

export const NAME: Column = { name: "name", title: "Character", text: ({ name }) => name };
export const COLUMNS: readonly Column[] = [
  NAME,
  { name: "player", title: "Player", text: ({ player }) => player ?? "" },
  { name: "class", title: "Class", text: (row) => row.class ?? "" },
  { name: "level", title: "Level", text: ({ level }) => String(level) },
  { name: "state", title: "State", text: ({ state }) => state },
  {
    name: "where",
    title: "Where",
    text: ({ partyName, day }, days) => (partyName ? `${partyName}, ${days.text(day)}` : "Town"),
  },
  {
    name: "free",
    title: "Free from",
    text: ({ freeFrom }, days) => (freeFrom === null ? "" : days.title(freeFrom)),
    rank: ({ freeFrom }) => freeFrom ?? undefined,
  },
  {
    name: "session",
    title: "Last session",
    text: ({ lastSession }) => (lastSession ? `${lastSession.number} · ${realDate(lastSession.playedOn)}` : ""),
    // Whoever has never played has waited longest.
    rank: ({ lastSession }) => lastSession?.number ?? -1,
  },
];

const ALPHABET = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Those with nothing in the column come last, either way. */
export function sorted(rows: readonly RosterRow[], column: Column, direction: 1 | -1, days: DayWords): RosterRow[] {
  const keyOf = (row: RosterRow): string | number | undefined =>
    column.rank ? column.rank(row) : column.text(row, days) || undefined;
  return rows
    .map((row) => ({ row, key: keyOf(row) }))
    .sort(({ key: one }, { key: other }) => {
      if (one === undefined || other === undefined) return Number(one === undefined) - Number(other === undefined);
      return direction * (typeof one === "number" ? one - Number(other) : ALPHABET.compare(one, String(other)));
    })
    .map(({ row }) => row);
}

/** Those who have every word somewhere in their row. */
export function matching(rows: readonly RosterRow[], words: string, days: DayWords): RosterRow[] {
  const wanted = wordsOf(words);
  if (wanted.length === 0) return [...rows];
  return rows.filter((row) => {
    const text = plain(COLUMNS.map((column) => column.text(row, days)).join(" "));
    return wanted.every((word) => text.includes(word));
  });
}
