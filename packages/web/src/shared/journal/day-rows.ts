import type { DayReport, EffectView, EventView } from "@waybread/projections";

export type Row = { readonly id: string } & (
  | { readonly kind: "heading"; readonly report: DayReport }
  | { readonly kind: "blank" }
  | { readonly kind: "event"; readonly event: EventView }
  | { readonly kind: "effect"; readonly effect: EffectView; readonly named: boolean }
  | { readonly kind: "meals"; readonly count: number; readonly open: boolean }
);

/** A day in reading order: each event, then what came of it. A run of served meals folds into one row. */
export function dayRows(report: DayReport, unfolded: readonly string[]): Row[] {
  const rows: Row[] = [{ id: `day ${report.day}`, kind: "heading", report }];
  const shown = new Map(report.events.map((event) => [event.id, event]));
  const effectsOf = new Map<string | null | undefined, Row[]>();
  report.changes.forEach((effect, index) => {
    const event = shown.get(effect.event ?? "");
    // Under a line about them, the name goes without saying.
    const named = event?.character !== effect.character || !!event.served;
    if (!effectsOf.has(effect.follows)) effectsOf.set(effect.follows, []);
    effectsOf.get(effect.follows)?.push({ id: `effect ${report.day} ${index}`, kind: "effect", effect, named });
  });

  rows.push(...(effectsOf.get(null) ?? []));
  let meals: { id: string; kind: "meals"; count: number; open: boolean } | undefined;
  for (const event of report.events) {
    if (!event.served) meals = undefined;
    else if (!meals) {
      const id = `meals ${event.id}`;
      meals = { id, kind: "meals", count: 0, open: unfolded.includes(id) };
      rows.push(meals);
    }
    if (meals && !event.retracted) meals.count++;
    if (!meals || meals.open) rows.push({ id: event.id, kind: "event", event });
    rows.push(...(effectsOf.get(event.id) ?? []));
  }
  return rows.length > 1 ? rows : [...rows, { id: `blank ${report.day}`, kind: "blank" }];
}
