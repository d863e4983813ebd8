import { OWNER, parties, sheets } from "@waybread/projections";

/** A line for each day, with what must read the same in every later release. */
export function linesByDay(ledger): Promise<string> {
  return ledger.read(OWNER, {}, (view) => {
    const lines = Array.from({ length: view.history.latestDay() }, (_, index) => ({
      day: index + 1,
      sheets: sheets(view, { day: index + 1 }).map((sheet) => {
        const { id, name, party, day, abilities, hp, maxHp, penalty, exhaustion, hungerDie, conditions } = sheet;
        return { id, name, party, day, abilities, hp, maxHp, penalty, exhaustion, hungerDie, conditions };
      }),
      parties: parties(view, { day: index + 1 }).map(({ id, name, day, date, characters, supplies }) => {
        return { id, name, day, date, characters, supplies };
      }),
    }));
    return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
  });
}
