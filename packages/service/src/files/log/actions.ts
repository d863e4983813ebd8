import {
  type About,
  ACTIONS,
  aboutOf,
  COMMANDS,
  type CommandType,
  type Field,
  fieldsOf,
  phrasesOf,
} from "@waybread/core";
import { pick } from "@waybread/projections";
import type * as z from "zod";
import { keyOf } from "../table/grid.ts";

/** A command that a row can give. */
export interface LogAction {
  readonly type: CommandType;
  readonly about: About;
  /** Those that its amount can give. */
  fields(): readonly Field[];
  readonly shape: Readonly<Record<string, z.ZodType>>;
  /** The field that a bare amount fills. */
  readonly main: string | undefined;
  /** The field that the Note column fills. */
  readonly noteField: "text" | "note";
  readonly needsCharacter: boolean;
}

/** In a column of actions these can mean nothing else, though typed at the table they could. */
const IN_A_LOG: { readonly [Type in CommandType]?: readonly string[] } = {
  eat: ["food"],
  drink: ["water"],
  note: ["notes", "journal", "comment", "noted"],
  "pass-days": ["travel", "end day"],
  "set-supplies": ["supplies"],
  "set-orders": ["rations"],
};

/** Other columns give these, or no row can. */
const NO_AMOUNT = "type id day before cascade startDay dice partyDice note character characters party into".split(" ");

const ALL = COMMANDS.flatMap((schema) => {
  const { shape } = schema;
  const type = shape.type.value;
  // A table has no ids of entries and events, and its rows are played in order.
  if ("entry" in shape || "event" in shape || ["batch", "redo", "rewind", "mend-rules"].includes(type)) return [];
  const about = aboutOf(schema);
  const past = ACTIONS.find(({ command }) => command === schema)?.eventType ?? type;
  let fields: Field[] | undefined;
  const action: LogAction = {
    type,
    about,
    shape,
    // Only those that a file uses are worked out.
    fields: () => (fields ??= fieldsOf(schema).filter(({ name }) => !NO_AMOUNT.includes(name))),
    main: about.main,
    noteField: about.main === "text" ? "text" : "note",
    needsCharacter: "character" in shape && (!("party" in shape) || about.partyStandsIn === true),
  };
  // A phrase that settles a field, or turns a sign, would lose that here.
  const calls = phrasesOf(about).filter(({ values, main, subtracts }) => !values && !main && !subtracts);
  return [{ action, names: [...calls.map(({ text }) => text), past, ...(IN_A_LOG[type] ?? [])] }];
});
// A command's own name comes last, to win over another's everyday word. Of two with one word, the first has it.
const BY_NAME = new Map([
  ...ALL.toReversed().flatMap(({ action, names }) => names.map((name) => [keyOf(name), action] as const)),
  ...ALL.map(({ action }) => [keyOf(action.type), action] as const),
]);

/** By its very name, or another form of it: "eats". */
function actionCalled(text: string): LogAction | undefined {
  const key = keyOf(text);
  return BY_NAME.get(key) ?? BY_NAME.get(key.replace(/(s|ed|ing)$/, ""));
}

/** The action in a cell, and any words beside it: "long rest" is a rest, and "long". */
export function actionIn(cell: string): { action: LogAction; words: string } {
  const whole = actionCalled(cell);
  if (whole) return { action: whole, words: "" };
  const words = cell.split(/\s+/, 100);
  const index = words.findIndex((word) => actionCalled(word));
  const action = actionCalled(words[index] ?? "");
  if (action) return { action, words: words.toSpliced(index, 1).join(" ") };
  const named = ALL.map(({ action: thing }) => ({ id: thing.type, name: thing.type, thing }));
  return { action: pick("action", cell.slice(0, 60), named, "impossible").thing, words: "" };
}
