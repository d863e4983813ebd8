import {
  calledAmong,
  type DefinitionKind,
  type Definitions,
  exposureIn,
  type Hazard,
  itemKinds,
  kindCalled,
  type Named,
  namesOfKind,
  type RollTable,
  RULEBOOK,
} from "@waybread/core";
import { definitionCalled, enteredIn, latestRules, library, refuse, type Viewpoint } from "@waybread/projections";
import { dump } from "js-yaml";
import type { LibraryFormat } from "../queries.ts";

type Use = readonly [type: keyof Definitions, typed: string | undefined];

const metersIn = (outcome: unknown): Use[] => Object.keys(Object(outcome).meters ?? {}).map((id) => ["meter", id]);

/** The other definitions that one names. */
function usesOf({ history: { journal } }: Viewpoint, thing: Partial<Hazard & RollTable>): Use[] {
  const items = itemKinds(latestRules(journal), enteredIn(journal));
  return [
    ...(thing.stages ?? []).flatMap((stage) => Object.values(stage).flatMap(metersIn)),
    ...(thing.rows ?? []).flatMap((row): Use[] => [
      ["roll-table", row.then],
      ["hazard", exposureIn(row)?.hazard],
      ...Object.keys(row.stock?.items ?? {}).map((typed): Use => ["item", kindCalled(items, typed)?.id]),
      ...metersIn(row.each),
    ]),
  ];
}

/** The definition that is named, or else all of the campaign's own, of these kinds; and those of its own that they name. */
export function libraryFile(
  view: Viewpoint,
  kinds: readonly DefinitionKind[],
  format: LibraryFormat,
  named?: string,
): string {
  const shelves = RULEBOOK.definitions.map((kind) => {
    const all = library(view, kind);
    const own = all.definitions.filter(({ id }) => all.own.includes(id));
    const asked = (): Named[] => (named === undefined ? own : [definitionCalled(kind.noun, all, named)]);
    return { type: kind.type, own, chosen: kinds.includes(kind) ? asked() : [] };
  });
  const saved = new Set(shelves.flatMap(({ chosen }) => chosen));
  if (saved.size === 0) refuse(`This campaign has no ${kinds.map(({ noun }) => `${noun}s`).join(" or ")} of its own.`);
  for (const thing of saved) {
    for (const [type, typed] of usesOf(view, thing)) {
      const used = typed && calledAmong(shelves.find((shelf) => shelf.type === type)?.own ?? [], typed);
      if (used) saved.add(used);
    }
  }
  const lists = shelves.flatMap(({ type, own, chosen }) => {
    const list = [...new Set([...chosen, ...own])].filter((thing) => saved.has(thing));
    return list.length > 0 ? [[namesOfKind(type).key, list]] : [];
  });
  const file = Object.fromEntries(lists);
  return format === "json"
    ? `${JSON.stringify(file, null, 2)}\n`
    : dump(file, { noRefs: true, flowLevel: 5, skipInvalid: true });
}
