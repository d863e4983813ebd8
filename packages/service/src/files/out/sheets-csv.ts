import { ABILITIES, capitalized } from "@waybread/core";
import { ADDED_FIGURES, CHARTED, dateOf, type Sheet, sheets, type Viewpoint } from "@waybread/projections";
import { type Cell, csvHeader, csvRows } from "../formats/csv.ts";
import { dayByDay, type Piece, type Scope } from "./pieces.ts";

const FIGURES: Readonly<Record<string, (sheet: Sheet) => Cell>> = {
  ...Object.fromEntries(ABILITIES.map((each) => [each.toUpperCase(), (sheet: Sheet) => sheet.abilities[each]])),
  HP: ({ hp }) => hp,
  "Max HP": ({ maxHp }) => maxHp,
  Level: ({ level }) => level,
  Penalty: ({ penalty }) => penalty,
  ...Object.fromEntries(
    CHARTED.filter((figure) => ADDED_FIGURES.includes(figure)).map(({ id, label }) => [
      capitalized(label),
      (sheet: Sheet) => Reflect.get(sheet, id) as Cell,
    ]),
  ),
  Conditions: ({ conditions }) => conditions.join(", "),
};

/** The figures in a sheet's row, by their headers. */
export function figuresOf(sheet: Sheet): [header: string, cell: Cell][] {
  return Object.entries(FIGURES).map(([header, read]) => [header, read(sheet)]);
}

/** A row for each day that each character has lived, as it ended or as it stands. */
export function sheetsPieces(view: Viewpoint, scope: Scope): Piece[] {
  const { history } = view;
  // One that has been removed still has its days.
  const meters = new Map(history.journal.ofType("meter-defined").map(({ meter }) => [meter.id, meter.name]));
  const rowsOn = (day: number): Cell[][] =>
    sheets(view, { day })
      .filter((sheet) => sheet.day >= day && (!scope.party || sheet.party === scope.party.id))
      .map((sheet) => {
        const party = sheet.party === null ? "In town" : history.partyTrack(sheet.party).at(day)?.name;
        const figures = figuresOf(sheet).map(([, cell]) => cell);
        const values = [...meters.keys()].map((id) => (Object.hasOwn(sheet.meters, id) ? sheet.meters[id] : null));
        return [day, dateOf(view, day), sheet.id, sheet.name, party, ...figures, ...values];
      });
  const headers = ["Day", "Date", "Id", "Name", "Party", ...Object.keys(FIGURES), ...meters.values()];
  return [() => csvHeader(headers), ...dayByDay(view, scope, (day) => csvRows(rowsOn(day)))];
}
