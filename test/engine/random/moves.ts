// A move is a command whose names are still to be chosen, so any list of moves can be played, and any can be dropped.
import { aboutOf, COMMANDS, type CommandType, membersOf, RULEBOOK, shapeOf } from "@waybread/core";
import fc from "fast-check";
import { event, pastDay, sometimes } from "./choices.ts";
import { fieldsOf } from "./from-schema.ts";
import { SPECIAL_FIELDS } from "./special-fields.ts";

export interface Move {
  readonly type: CommandType;
  readonly fields: unknown;
  /** A `day` or a `before`, if it is backdated. */
  readonly when?: object;
}

export interface Mix {
  readonly barred?: readonly string[];
  /** How many commands in a hundred are backdated. */
  readonly backdating?: number;
  /** Weights by command, in place of the usual ones. */
  readonly often?: Partial<Record<CommandType, number>>;
}

/** Commands that name an entry or an event, and so mean nothing in another ledger. */
export const BY_ID = ["redo", "batch"].concat(
  COMMANDS.filter(({ shape }) => "entry" in shape || "event" in shape).map(({ shape }) => shape.type.value),
);

const OFTEN: Mix["often"] = {
  "pass-days": 16,
  undo: 5,
  amend: 4,
  join: 3,
  "pass-rounds": 3,
  "regain-breath": 3,
  "end-encounter": 2,
  leave: 2,
  "set-supplies": 2,
  "set-orders": 2,
  "set-rules": 2,
  "form-party": 2,
  damage: 2,
  adjust: 2,
  "define-meter": 2,
  afflict: 2,
  revive: 2,
  "damage-ability": 2,
  redo: 2,
  eat: 2,
  drink: 2,
};

/** Faults lie where a few commands meet, which an even mix seldom brings about. WAYBREAD_OFTEN names some. */
const FAVOURED: Mix["often"] = Object.fromEntries(
  process.env.WAYBREAD_OFTEN?.split(",").map((type) => [type, type === "pass-days" ? 60 : 25]) ?? [],
);

const MEMBERS = new Map(COMMANDS.map((command) => [command, membersOf(shapeOf(command))]));

function fieldsFor(command, mix: Mix) {
  const {
    examples: [example],
  } = command.meta();
  if (example.type === "batch") {
    const single = move({ ...mix, backdating: 0, barred: [...(mix.barred ?? []), "batch"] });
    return fc.record({ commands: fc.array(single, { minLength: 1, maxLength: 3 }) });
  }
  const { type, ...fields } = fieldsOf(MEMBERS.get(command), example);
  if ("before" in fields) Object.assign(fields, { day: fc.constant(undefined), before: fc.constant(undefined) });
  if (aboutOf(command).partyStandsIn) {
    const { party, ...own } = fields;
    const one = ownFields(example, own);
    const all = fc.tuple(one, party).map(([values, party]) => ({ ...values, character: undefined, party }));
    return fc.oneof({ arbitrary: one, weight: 4 }, { arbitrary: all, weight: 1 });
  }
  return ownFields(example, fields);
}

function ownFields(example, fields) {
  if (example.type in SPECIAL_FIELDS) return SPECIAL_FIELDS[example.type](fields);

  // Its example is there too, for a command whose fields must agree in some way that the schema does not tell.
  const named = ["character", "party", "into", "day", "entry", "event"];
  const exemplary = Object.entries(example).map(([field, value]) => [
    field,
    named.includes(field) ? fields[field] : fc.constant(value),
  ]);
  const typical = fc.record({
    ...(!("character" in example) && { party: fields.party ?? fc.constant(undefined) }),
    ...Object.fromEntries(exemplary),
  });
  return fc.oneof({ arbitrary: fc.record(fields), weight: 4 }, { arbitrary: typical, weight: 1 });
}

/** A move of one command. */
export function moveOf(type: CommandType, mix: Mix = {}): fc.Arbitrary<Move> {
  const { barred = [], backdating = 15 } = mix;
  const command = COMMANDS.find(({ shape }) => shape.type.value === type);
  const places = [{ day: pastDay }, { day: pastDay }, ...(barred.includes("amend") ? [] : [{ before: event }])];
  const when = fc.oneof(...places.map((place) => fc.record(place)));
  return fc.record({
    type: fc.constant(type),
    fields: fieldsFor(command, mix),
    when: sometimes("before" in command.shape ? backdating : 0, when),
  });
}

export function move(mix: Mix = {}): fc.Arbitrary<Move> {
  const types = COMMANDS.map(({ shape }) => shape.type.value).filter((type) => !mix.barred?.includes(type));
  const weightOf = (type) => mix.often?.[type] ?? FAVOURED[type] ?? OFTEN[type] ?? 1;
  return fc.oneof(...types.map((type) => ({ arbitrary: moveOf(type, mix), weight: weightOf(type) })));
}

export function moves(most: number, mix: Mix = {}): fc.Arbitrary<Move[]> {
  return fc.array(move(mix), { maxLength: most, size: "max" });
}

/** A mix of just these commands, by weight. */
export const only = (often: Mix["often"]): Mix => ({
  often,
  barred: COMMANDS.map(({ shape }) => shape.type.value).filter((type) => !(type in often)),
});

const DEFINING = Object.fromEntries(RULEBOOK.definitions.map(({ define }) => [define.commandType, 3]));

/** What a GM sets up before play, so that it has days to act on: their own things of every kind, packs and a journey. */
export const opening = moves(
  8,
  only({ ...DEFINING, "define-roll-table": 6, "set-journey": 3, "set-supplies": 3, "set-calendar": 2 }),
);
