import type * as z from "zod";
import { ABILITY_NAMES } from "../model/abilities.ts";
import type { Provision } from "../model/party.ts";
import { type Member, membersOf, shapeOf, variant } from "../model/shape.ts";
import { choiceTitle } from "../model/titles.ts";

export interface FieldOption {
  readonly value: string | number;
  readonly title: string;
  readonly alsoCalled?: readonly string[];
}

const ALSO_CALLED: Readonly<Record<string, string>> = { ...ABILITY_NAMES, none: "no", paralyzed: "paralysed" };

/** What a form, or a reader of typed words, needs to know about one field of a schema. */
export interface Field {
  readonly name: string;
  readonly title: string;
  readonly help?: string;
  readonly kind: "number" | "day" | "text" | "names" | "flag" | "choice" | "group" | "named" | "legs" | "counts";
  /** What a `named` field names, or `counts` counts: "item". The campaign has the options. */
  readonly holds?: string;
  readonly required: boolean;
  readonly usual?: unknown;
  readonly opposite?: string;
  readonly least?: number;
  readonly most?: number;
  readonly whole?: boolean;
  /** A number that may also be given as dice, such as 2d6. */
  readonly takesDice?: boolean;
  /** Text such as "3 turns". */
  readonly isDuration?: boolean;
  /** A number that may also be given with a unit of this, such as "2 gallons". */
  readonly provision?: Provision;
  /** A day that lies ahead. */
  readonly isComing?: boolean;
  readonly options: readonly FieldOption[];
  readonly fields: readonly Field[];
}

function optionFor(value: string | number): FieldOption {
  const title = typeof value === "number" ? `d${value}` : choiceTitle(value);
  return { value, title, ...(value in ALSO_CALLED && { alsoCalled: [`${ALSO_CALLED[value]}`] }) };
}

function fieldOf({ name, shape, required }: Member): Field {
  // Of a number or null, a form offers the number.
  const [first = { kind: "text" }] = shape.variants;
  const { title = choiceTitle(name), description: help, usual, opposite } = shape;
  const field: Field = { name, title, help, kind: "text", required, usual, opposite, options: [], fields: [] };
  const holds = name === "hazard" ? name : variant(shape, "text")?.holds;
  if (holds === "day" || holds === "coming-day") return { ...field, kind: "day", isComing: holds === "coming-day" };
  if (holds === "legs") return { ...field, kind: "legs" };
  if (holds && holds !== "food" && holds !== "water") return { ...field, kind: "named", holds };
  switch (first.kind) {
    case "choice": {
      // After a semicolon, a choice's help explains the words of the API, which the options here put plainly.
      const plainHelp = help?.replace(/(^|; )found is .*/, "") || undefined;
      return { ...field, kind: "choice", help: plainHelp, options: first.choices.map(optionFor) };
    }
    case "group":
      return { ...field, kind: "group", fields: first.members.map(fieldOf) };
    case "list":
      return variant(first.item, "text") ? { ...field, kind: "names" } : field;
    case "other":
      return { ...field, kind: "group" };
    case "counts": {
      const [takesDice, least] = [!!variant(first.count, "text"), variant(first.count, "number")?.least];
      return { ...field, kind: "counts", holds: first.of, takesDice, least };
    }
    case "number":
    case "text":
    case "flag":
      return {
        ...field,
        ...(first as Pick<Field, "kind" | "least" | "most" | "whole">),
        provision: holds as Provision,
      };
    default:
      return field;
  }
}

export function fieldsOf(schema: z.ZodObject): Field[] {
  return membersOf(shapeOf(schema)).map((member) => {
    const takes = (value: string): boolean => schema.shape[member.name].safeParse(value).success;
    if (takes("any words")) return fieldOf(member);
    return {
      ...fieldOf(member),
      ...(takes("2d6") && { takesDice: true }),
      ...(takes("3 hours") && { isDuration: true }),
    };
  });
}
