import { capitalized, clipped, commas, counted, phrases, words } from "../../model/wording.ts";
import { outcomeText } from "../outcomes/outcome.ts";
import { exposureIn, namesIn, type RollTable, type Row, type When } from "./schema.ts";

const RESULTS_NAMED = 4;

const plain = (id: string): string => id.replaceAll("-", " ");

function whenText(when: When): string {
  const some = (word: string, names: readonly string[]): string | false =>
    names.length > 0 && `${word} ${plain(names.join(" or "))}`;
  return words(some("in", namesIn(when?.season)), some("in", namesIn(when?.terrain)), some("at", namesIn(when?.place)));
}

/** All that a row says besides its range and its line. */
export function rowRemarks(row: Row): string {
  const { stop, hot, each, stock: { pounds, pints, items = {} } = {}, miles } = row;
  const exposure = exposureIn(row);
  const stocked = commas(
    pounds && `${pounds} lb of food`,
    pints && `${pints} pints of water`,
    ...Object.entries(items).map(([item, count]) => count && `${count} ${item}`),
  );
  return phrases(
    whenText(row.when),
    stop && "stops time",
    hot && "a hot day",
    exposure?.hazard && words(plain(exposure.hazard), exposure.for && `for ${exposure.for}`),
    each && outcomeText(each) && `each: ${outcomeText(each)}`,
    stocked && `packs: ${stocked}`,
    miles === 0 ? "no travel" : miles && `miles × ${miles}`,
    row.then && `then ${row.then}`,
  ).join(" · ");
}

export function rollTableSummary({ roll, when, shared, secret, rows }: RollTable): string {
  const lines = [...new Set(rows.flatMap(({ say }) => (say ? clipped(say, 30) : [])))];
  const more = lines.length - RESULTS_NAMED;
  const named = phrases(...lines.slice(0, RESULTS_NAMED), more > 0 && `and ${more} more`).join("; ");
  const how = commas(`${roll ?? "no dice"}`, whenText(when), shared && "for the whole world", secret && "in secret");
  return `${/^\d|^d\d/.test(how) ? how : capitalized(how)}: ${named || counted(rows.length, "row")}.`;
}
