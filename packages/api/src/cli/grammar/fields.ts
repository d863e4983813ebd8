import { type Shape, shapeOf, variant } from "@waybread/core";
import type * as z from "zod";
import { kebab } from "../help.ts";

/** One value that a schema takes, as the command line names it. */
export interface Field {
  /** Where it goes: `["abilities", "con"]`. */
  readonly path: readonly string[];
  /** Without its dashes: `con`. */
  readonly flag: string;
  readonly shape: Shape;
  readonly required: boolean;
  /** The flag of a field that can be given in its place. */
  readonly alternative?: string | undefined;
}

/** The groups whose members need no prefix: `--con`, but `--save-con`. */
const PLAIN_GROUPS = ["abilities", "rules", "calendar"];

/** A group's members, and theirs, each as an option of its own. */
function flattened(field: Field): Field[] {
  const { path, flag, shape } = field;
  if (shape.variants.every(({ kind }) => kind === "fixed")) return [];
  const group = variant(shape, "group");
  // What can be named is named, as a hazard is, and not spelt out.
  if (!group || variant(shape, "text")) return [field];
  const prefix = path.length === 0 || PLAIN_GROUPS.includes(flag) ? "" : `${flag.replace(/s$/, "")}-`;
  return group.members.flatMap(({ name, shape: member, required }) => {
    // A choice of a preset or of settings is one group, whose own name stands for the preset.
    if (name === "preset") return { ...field, path: [...path, name], shape: { ...member, title: shape.title } };
    const borrowed = path.length > 0 && { title: `${shape.title}: ${name}`, description: shape.description };
    return flattened({
      path: [...path, name],
      flag: prefix + kebab(name),
      shape: member.title ? member : { ...member, ...borrowed },
      required: required && path.length === 0,
    });
  });
}

/** Every value that an object's schema takes, with its groups opened out. */
export function fieldsOf(schema: z.ZodType, help: Readonly<Record<string, string>> = {}): Field[] {
  const fields = flattened({ path: [], flag: "", shape: shapeOf(schema), required: true });
  return fields.map((field) => described(field, field.shape.description ?? help[field.flag]));
}

export function described(field: Field, description: string | undefined): Field {
  return { ...field, shape: { ...field.shape, description } };
}

export function helpOf({ flag, shape }: Field): string {
  const { title, description, usual } = shape;
  const addsNothing = description && title?.toLowerCase() === flag.replaceAll("-", " ");
  const named = [!addsNothing && title, variant(shape, "choice")?.choices.join(", ")].filter(Boolean).join(": ");
  const fallback = typeof usual === "number" && `${usual} unless given`;
  return [named, description, fallback].filter(Boolean).join(". ");
}

export type Input = Record<string, unknown>;

/** Puts a value in its place. */
export function fill(input: Input, [name = "", ...rest]: Field["path"], value: unknown): void {
  input[name] = rest.length === 0 ? value : (input[name] ?? {});
  if (rest.length > 0) fill(input[name] as Input, rest, value);
}
