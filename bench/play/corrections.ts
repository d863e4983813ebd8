import type { Table } from "./table.ts";

/** Puts something right: a wound undone or amended, supplies miscounted in the last month, or a day ended too soon. */
export async function correct(table: Table, party: string): Promise<void> {
  const { luck } = table;
  const today = (await table.party(party)).day;
  const day = Math.max(1, today - luck.between(1, 30));
  const event = table.wounds.get(party);
  table.wounds.delete(party);
  if (event && luck.oneIn(3)) await table.send({ type: "undo", event });
  else if (event && luck.oneIn(2)) await table.send({ type: "amend", event, with: { hp: luck.between(1, 6) } });
  else if (luck.oneIn(2)) await table.send({ type: "set-supplies", party, day, pounds: 400, pints: 3_200 });
  else {
    await table.send({ type: "pass-days", party, days: 1 });
    await table.send({ type: "undo" });
  }
}
