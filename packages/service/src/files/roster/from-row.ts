import { type Ability, byAbility, plainFigures, profileFields } from "@waybread/core";
import { parsed } from "@waybread/projections";
import type * as z from "zod";
import { at, quoted, unreadable } from "../fault.ts";
import type { ReadContext } from "../read-context.ts";
import { keyOf, oneLine, yesOrNoIn } from "../table/grid.ts";
import { numberIn, wholeIn } from "../table/numbers.ts";
import type { Row } from "../table/row.ts";
import type { RosterField } from "./columns.ts";
import {
  appetiteOf,
  classNamed,
  creature,
  hitDiceIn,
  type ImportedCharacter,
  levelsIn,
  mainHitDie,
  sum,
} from "./imported-character.ts";

const SAVES = ["will", "con", "str", "dex", "int", "cha", "death"] as const;

type Line = Row<RosterField>;

function whole(row: Line, cell: string): number {
  return wholeIn(cell.trim(), row.mark) ?? unreadable(`${quoted(cell)} is not a whole number.`);
}

function yesOrNo(cell: string): boolean {
  return yesOrNoIn(cell) ?? unreadable(`${quoted(cell)} is neither yes nor no.`);
}

/** Reads 16, "16 (+3)" and AD&D's 18/76. */
function score(context: ReadContext, row: Line, ability: Ability, cell: string): number | undefined {
  const text = plainFigures(cell).replace(/\([+-]\d+\)$|\(0\)$/, "");
  if (/^[+-]/.test(text)) unreadable(`${quoted(cell)} is a modifier. Give the score, such as 14.`);
  if (ability !== "str" || !/^18 ?[/(] ?\d{1,3}\)?$/.test(text))
    return parsed(profileFields.abilities.shape[ability], whole(row, text));
  context.findings.assumed.add("Exceptional Strength counts as 18", row.name);
  return 18;
}

/** HP is the maximum unless another column is, and "15/19" is both. */
function hitPoints(row: Line): { hp: number | undefined; maxHp: number; lacksMaximum: boolean } {
  const [max, plain, current] = (["maxHp", "hp", "currentHp"] as const).map((field) =>
    row.read(field, (cell) => {
      const parts = cell.replace(/hp$|\(\d+d[\d +-]+\)$/i, "").split(/\/|\bof\b/);
      if (parts.length > 2) unreadable(`${quoted(cell)} is not hit points.`);
      return parts.map((part) => whole(row, part));
    }),
  );
  const pair = [max, plain, current].find((parts) => parts?.length === 2);
  const most = max?.at(-1) ?? pair?.[1] ?? plain?.[0] ?? current?.[0];
  const lacksMaximum = !max && !pair && (!plain || row.hasColumn("maxHp"));
  const maxHp = at(row.place(max || !row.hasColumn("hp") ? "maxHp" : "hp"), () =>
    parsed(profileFields.maxHp, most ?? unreadable(`${quoted(row.cells.name ?? "")} has no hit points.`)),
  );
  return { maxHp, lacksMaximum, hp: current?.[0] ?? (max ? plain?.[0] : undefined) ?? pair?.[0] };
}

/** Older editions' multiclass characters have their levels side by side; later ones add them up. */
function level(context: ReadContext, row: Line, cell: string): number | undefined {
  const number = numberIn(cell.replace(/\//g, " / "), row.mark);
  const levels = number === undefined ? levelsIn(plainFigures(cell)) : [number];
  if (levels.length === 0) return undefined;
  const isSideBySide = levels.length > 1 && ["adnd", "basic"].includes(context.campaign.preset);
  const total = isSideBySide ? Math.max(...levels.slice(0, 100)) : sum(levels);
  const taken = isSideBySide ? "the highest level" : "the levels added up";
  if (levels.length > 1) context.findings.assumed.add(`Of several classes, ${taken}`, row.name);
  return parsed(profileFields.level, total);
}

/** Reads 8, d8, 5d8+10 and "3d10 + 2d6". */
function hitDie(context: ReadContext, row: Line, cell: string): number {
  const sides = mainHitDie(hitDiceIn(plainFigures(cell)), row.name, context.findings) ?? wholeIn(cell, row.mark);
  const die = profileFields.hitDie.safeParse(sides).data;
  return die ?? unreadable(`${quoted(cell)} is not a d4, d6, d8, d10, d12 or d20.`);
}

export function characterIn(context: ReadContext, row: Line): ImportedCharacter {
  const number = <Value>(field: RosterField, schema: z.ZodType<Value>): Value | undefined =>
    row.read(field, (cell) =>
      parsed(schema, numberIn(cell, row.mark) ?? unreadable(`${quoted(cell)} is not a number.`)),
    );

  const name = at(row.place("name"), () =>
    parsed(profileFields.name, oneLine(row.cells.name ?? unreadable("The name is missing."))),
  );
  const { hp, maxHp, lacksMaximum } = hitPoints(row);
  const abilities = byAbility((ability) => row.read(ability, (cell) => score(context, row, ability, cell)));
  const levels =
    row.read("level", (cell) => level(context, row, cell) ?? unreadable(`${quoted(cell)} is not a level.`)) ??
    row.read("class", (cell) => level(context, row, cell));
  const isCreature = levels === undefined && row.cells.challenge !== undefined;
  const beast = isCreature ? creature(row.cells.hitDie ?? "", name, context.findings) : undefined;
  const profile = {
    name,
    maxHp,
    abilities,
    class: classNamed(row.cells.class?.split(/[/|,&+]/, 20) ?? []),
    // A note may only say that this is a player's character.
    player: row.read("player", (cell) =>
      yesOrNoIn(cell) === undefined ? parsed(profileFields.player, oneLine(cell)) : undefined,
    ),
    level: levels ?? beast?.level,
    hitDie: row.read("hitDie", (cell) => hitDie(context, row, cell)),
    massDice: number("massDice", profileFields.massDice) ?? beast?.massDice,
    appetite: number("appetite", profileFields.appetite) ?? appetiteOf(row.cells.size, name, context.findings),
    overweightPounds: number("overweightPounds", profileFields.overweightPounds),
    mount: row.read("mount", yesOrNo),
    warrior: row.read("warrior", yesOrNo),
    swimmer: row.read("swimmer", yesOrNo),
    survival: number("survival", profileFields.survival),
    saves: Object.fromEntries(
      SAVES.map((save) => [save, number(save === "will" ? save : `${save}Save`, profileFields.saves.shape[save])]),
    ),
  };
  const exhaustion = row.read("exhaustion", (cell) => (keyOf(cell) === "none" ? 0 : whole(row, cell)));
  return { place: row.place("name"), profile, lacksMaximum, hp, exhaustion, party: row.read("party", oneLine) };
}
