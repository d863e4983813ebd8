import { ACTIONS, COMMANDS, type CommandType } from "@waybread/core";
import { pick } from "@waybread/projections";
import type * as z from "zod";
import { keyOf } from "../table/grid.ts";

/** A command that a row can give. */
export interface Action {
  readonly type: CommandType;
  readonly shape: Readonly<Record<string, z.ZodType>>;
  /** The field that a bare amount fills. */
  readonly main: string | undefined;
}

/** These name entries and events by ids, which a table does not have. */
const NOT_FROM_A_TABLE: readonly CommandType[] = ["batch", "undo", "redo", "amend", "reveal", "hide", "rewind"];

const ALSO_CALLED: { readonly [Type in CommandType]?: string } = {
  eat: "eats eating food meal fed",
  drink: "drinks drinking water",
  damage: "dmg hit hurt wound wounded injured takesdamage tookdamage",
  heal: "heals healing",
  kill: "dies died death dead",
  revive: "raised resurrected",
  rest: "rests",
  join: "joins",
  leave: "leaves",
  note: "notes journal comment noted",
  "pass-days": "travel wait endday",
  stock: "restock resupply buy bought forage foraged",
  "set-supplies": "supplies",
  "set-orders": "orders rations",
  afflict: "condition",
  "damage-ability": "abilitydamage",
  "drain-levels": "leveldrain",
};

const ALL = COMMANDS.flatMap((schema) => {
  const type = schema.shape.type.value;
  if (NOT_FROM_A_TABLE.includes(type)) return [];
  const { title = "", main } = schema.meta() ?? {};
  const past = ACTIONS.find(({ command }) => command === schema)?.event.shape.type.value ?? type;
  const action: Action = { type, shape: schema.shape, main: main as string | undefined };
  return [{ action, names: [type, title, past, ...(ALSO_CALLED[type]?.split(" ") ?? [])].map(keyOf) }];
});
const BY_NAME = new Map(ALL.flatMap(({ action, names }) => names.map((name) => [name, action] as const)));

/** The action in a cell, and any words beside it: "long rest" is a rest, and "long". */
export function actionIn(cell: string): { action: Action; words: string } {
  const whole = BY_NAME.get(keyOf(cell));
  if (whole) return { action: whole, words: "" };
  const words = cell.split(/\s+/);
  const index = words.findIndex((word) => BY_NAME.has(keyOf(word)));
  const action = BY_NAME.get(keyOf(words[index] ?? ""));
  if (action) return { action, words: words.toSpliced(index, 1).join(" ") };
  const named = ALL.map(({ action: thing }) => ({ id: thing.type, name: thing.type, thing }));
  return { action: pick("action", cell.slice(0, 60), named, "impossible"), words: "" };
}
