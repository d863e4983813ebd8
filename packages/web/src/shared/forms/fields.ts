import * as z from "zod";
import type { Option } from "../parts/inputs.tsx";
import { label } from "../parts/wording.ts";

/** What a form needs to know about one field of a schema. */
export interface Field {
  readonly name: string;
  readonly title: string;
  readonly help?: string;
  readonly kind: "number" | "text" | "flag" | "choice" | "group";
  readonly required: boolean;
  readonly usual?: unknown;
  readonly least?: number;
  readonly most?: number;
  readonly whole?: boolean;
  readonly options: readonly Option<string | number>[];
  readonly fields: readonly Field[];
}

type Schema = z.core.JSONSchema.JSONSchema;

function kindOf({ type, enum: choices }: Schema): Field["kind"] {
  if (choices) return "choice";
  if (type === "integer" || type === "number") return "number";
  if (type === "object") return "group";
  return type === "boolean" ? "flag" : "text";
}

function fieldsIn({ properties = {}, required = [] }: Schema): Field[] {
  return Object.entries(properties as Record<string, Schema>).map(([name, whole]) => {
    // Of a number or a date, or a number or null, a form offers the number.
    const schema: Schema = { ...whole.anyOf?.[0], ...whole };
    return {
      name,
      title: schema.title ?? label(name),
      // After a semicolon, a choice's help explains the words of the API, which the options here put plainly.
      help: schema.enum ? schema.description?.replace(/(^|; )found is .*/, "") || undefined : schema.description,
      kind: kindOf(schema),
      required: required.includes(name),
      usual: schema.default,
      least: schema.minimum,
      most: schema.maximum ?? schema.maxLength,
      whole: schema.type === "integer",
      options: ((schema.enum ?? []) as (string | number)[]).map((value) => ({
        value,
        title: typeof value === "number" ? `d${value}` : label(value),
      })),
      fields: fieldsIn(schema),
    };
  });
}

export function fieldsOf(schema: z.ZodType): Field[] {
  return fieldsIn(z.toJSONSchema(schema, { io: "input" }));
}
