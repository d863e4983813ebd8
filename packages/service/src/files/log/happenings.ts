import type { Provision, Values } from "@waybread/core";
import { at, type FilePlace, quoted, unlessRefused, unreadable } from "../fault.ts";
import { refuseTooManyCommands } from "../plan.ts";
import type { ReadContext } from "../read-context.ts";
import { keyOf, oneLine, yesOrNoIn } from "../table/grid.ts";
import { wholeIn } from "../table/numbers.ts";
import { hasSecretTag, saysSecret, secretRows } from "../table/secrecy.ts";
import { Spoilers } from "../table/secret-page.ts";
import { actionIn, type LogAction } from "./actions.ts";
import type { LogRow } from "./columns.ts";
import type { Dated } from "./days.ts";
import { goingWithoutIn, speaksOfGoingWithout } from "./going-without.ts";
import { ownFields } from "./own-fields.ts";
import { namesCharacters } from "./subjects.ts";

/** What a row says, before anyone in it is looked up. With no action, only its day is reached. */
export interface Happening extends Dated {
  readonly action?: LogAction;
  readonly fields: Values;
  /** The characters, as they were written. */
  readonly who: string | undefined;
  /** The dice in the rows below it. */
  readonly rolls: { readonly row: LogRow; readonly face: number }[];
  /** What they go without, for this one day. */
  readonly without?: readonly Provision[];
}

type Said = Pick<Happening, "action" | "fields" | "without"> & Partial<Pick<Happening, "who">>;

const NOTE = actionIn("note").action;
const STOCK = actionIn("stock").action;
const ORDERS = actionIn("set-orders").action;
const FOOD_OR_WATER = /^\W*\d[^\p{L}]*$|lb|pound|pint|gal|kg|lit|ration|skin/iu;

function actionOf(row: LogRow): Said {
  const { action, words } = row.read("action", actionIn) ?? { action: NOTE, words: "" };
  // With an amount of food or water, it says what was found, and there is nothing to roll.
  const meant = action.type === "forage" && FOOD_OR_WATER.test(row.cells.amount ?? "") ? STOCK : action;
  return { action: meant, fields: ownFields(row, meant, words) };
}

/** Under a header such as Event, a cell may be the GM's own words. Under Action it never is. */
function isProse(row: LogRow): boolean {
  const { action, amount } = row.cells;
  if (action === undefined || amount !== undefined) return false;
  if (/^(action|command)$/.test(keyOf(row.headerOf("action") ?? "")) || row.hasColumn("fields")) return false;
  // Beside amounts, a single word is more likely an action that is misspelt.
  if (row.hasColumn("amount") && !/\s/.test(action) && !hasSecretTag(action)) return false;
  const understood = unlessRefused(() => actionOf(row))?.action;
  return !understood || (understood.needsCharacter && row.cells.character === undefined);
}

function goingWithout({ campaign }: ReadContext, row: LogRow): Said | undefined {
  const { action, amount, note, character } = row.cells;
  if (amount !== undefined || row.hasColumn("fields")) return undefined;
  const said = goingWithoutIn(oneLine(action ?? note ?? ""));
  // "The inn had no food" is only a note.
  if (!said || (said.who !== undefined && (character !== undefined || !namesCharacters(campaign.characters, said.who))))
    return undefined;
  const orders = Object.fromEntries(said.provisions.map((provision) => [provision, "none"]));
  const fields = { ...orders, note: action === undefined ? note : (note ?? action) };
  return { action: ORDERS, fields, who: said.who ?? character ?? "everyone", without: said.provisions };
}

function saidIn(context: ReadContext, row: LogRow, isNote: boolean): Said {
  const { action, note, amount } = row.cells;
  if (action === undefined && amount !== undefined) row.refuse("action", "The action is missing.");
  if (action === undefined && note === undefined) return { fields: {} };
  const without = goingWithout(context, row);
  if (without) {
    context.findings.assumed.add("They go without for that one day, which then ends", row.name);
    return without;
  }
  if (action !== undefined && !isNote) return actionOf(row);
  const text = [action, note].filter(Boolean).join(": ");
  if (action !== undefined) context.findings.assumed.add("Rows that are no action are notes", row.name);
  if (speaksOfGoingWithout(text))
    context.findings.assumed.add('A note changes no meals: give "no food" or "no water" a row to itself', row.name);
  return { action: NOTE, fields: action === undefined ? ownFields(row, NOTE, "") : { text } };
}

/** The rows that say that they are secret other than in a column of marks, each with the place that does. */
function secretInWords(rows: readonly LogRow[]): Map<LogRow, FilePlace> {
  const [secrets, spoilers] = [new Map<LogRow, FilePlace>(), new Spoilers()];
  for (const row of rows.toSorted((one, other) => one.number - other.number)) {
    // A diary has followed its own spoilers.
    const isInTable = row.headerOf("day") !== undefined;
    const isSecret = (cell?: string): boolean =>
      cell !== undefined && ((isInTable && spoilers.read(cell).isHidden) || saysSecret(cell));
    // Our own export says what is secret in its fields, and its notes are only text.
    const texts = row.hasColumn("fields") ? [] : (["action", "note"] as const);
    const [field] = texts.filter((each) => isSecret(row.cells[each]));
    const place = row.all("secretNote").find(({ cell }) => yesOrNoIn(cell))?.place ?? (field && row.place(field));
    if (place) secrets.set(row, place);
  }
  return secrets;
}

function madeSecret(said: Said, place: FilePlace): Said {
  const { action, fields } = said;
  if (!action) return said;
  if ("secret" in action.shape) return { ...said, fields: { ...fields, secret: true } };
  const what = said.without ? "going without" : `the action ${action.type}`;
  const fault = `This row is secret, but ${what} is always seen by players. Make it a secret note, or open.`;
  return at(place, () => unreadable(fault));
}

function addRoll(above: Happening | undefined, row: LogRow, secrecy: FilePlace | undefined): void {
  const face = row.read("amount", (cell) => {
    const number = wholeIn(cell, row.mark) ?? 0;
    return number >= 1 ? number : unreadable(`${quoted(cell)} is no face of a die.`);
  });
  if (!above || !face || row.cells.character === undefined)
    row.refuse("action", "A roll needs one character, its face as the amount, and the row that called for it above.");
  if (secrecy && !above.fields.secret)
    at(secrecy, () => unreadable("A roll is only as secret as the row that called for it, and that one is open."));
  above.rolls.push({ row, face });
}

/** What the rows of one file say. */
export function happeningsIn(context: ReadContext, all: readonly Dated[]): Happening[] {
  const { assumed } = context.findings;
  const rows = all.map(({ row }) => row);
  const secrets = new Map([...secretInWords(rows), ...secretRows(rows)]);
  const has = (field: "character" | "amount" | "action"): boolean => rows[0]?.hasColumn(field) ?? false;
  // In a diary even "Rest" is a note.
  const isDiary = !has("character") && !has("amount") && rows.some(isProse);
  if (!has("action") && rows[0]?.headerOf("day")) assumed.add("No column is headed Action, so every row is a note");

  const happenings: Happening[] = [];
  let aboveRolls: Happening | undefined;
  for (const { row, day } of all) {
    const secrecy = secrets.get(row);
    const add = (said: Said): Happening => {
      const happening = { row, day, who: row.cells.character, rolls: [], ...said };
      refuseTooManyCommands(happenings.push(happening));
      return happening;
    };
    if (secrecy) assumed.add("Secret, and kept from players", row.name);
    if (!isDiary && ["roll", "rolled"].includes(keyOf(row.cells.action ?? ""))) addRoll(aboveRolls, row, secrecy);
    else {
      const said = saidIn(context, row, isDiary || isProse(row));
      const happening = add(secrecy ? madeSecret(said, secrecy) : said);
      if (happening.action) aboveRolls = happening;
    }
    for (const { cell } of row.all("secretNote")) {
      if (cell === "" || yesOrNoIn(cell) !== undefined) continue;
      assumed.add("A secret note is made of the GM's own column", row.name);
      add({ action: NOTE, fields: { text: cell, secret: true } });
    }
  }
  return happenings;
}
