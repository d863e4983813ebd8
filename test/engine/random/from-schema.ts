// Plausible values from a command's schema, so that a new mechanic joins the random campaigns by itself.
import fc from "fast-check";
import { between, character, entry, event, party, pastDay, sometimes } from "./choices.ts";

/** Fields that name something in the campaign. */
const NAMING = { character, party, into: party, entry, event, day: pastDay };
/** How often, in a hundred, an optional field is given, if not half the time. Backdating is added elsewhere. */
const LIKELIHOOD = { character: 100, party: 100, secret: 30, characters: 0, dice: 0, note: 0, cascade: 40 };
const SPAN = 8;

/** Small, or of the size of the command's own example. */
function numberOf({ type, minimum = 0, maximum = Number.POSITIVE_INFINITY }, example) {
  const size = Math.max(SPAN, typeof example === "number" ? 3 * Math.abs(example) : 0);
  const least = Math.ceil(Math.max(minimum, -size / 2));
  const whole = between(least, Math.floor(Math.min(maximum, Math.max(size, least + SPAN))));
  return type === "integer" ? whole : fc.oneof(whole, fc.constant(Math.min(maximum, Math.max(minimum, 0.5))));
}

function anyValue(schema, example) {
  if (schema.const !== undefined) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return fc.oneof(...branches.map((branch) => anyValue(branch, example)));
  if (schema.type === "integer" || schema.type === "number") return numberOf(schema, example);
  if (schema.type === "boolean") return fc.boolean();
  if (schema.type === "string") return fc.constant(typeof example === "string" ? example : "Something");
  if (schema.type === "null") return fc.constant(null);
  if (schema.type === "array" && schema.items) {
    const minLength = schema.minItems ?? 0;
    return fc.array(anyValue(schema.items, example?.[0]), { minLength, maxLength: minLength + 2 });
  }
  // A schema that names no fields, such as a record's, leaves only the example to go by.
  return schema.properties ? fc.record(fieldsOf(schema, example)) : fc.constant(example);
}

/** An arbitrary for each field of an object's JSON Schema. */
export function fieldsOf({ properties, required = [] }, example) {
  const fields = Object.entries(properties).map(([field, schema]) => {
    const value = NAMING[field] ?? anyValue(schema, example?.[field]);
    return [field, required.includes(field) ? value : sometimes(LIKELIHOOD[field] ?? 50, value)];
  });
  return Object.fromEntries(fields);
}
