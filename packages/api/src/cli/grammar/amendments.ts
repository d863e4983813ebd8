import { EVENTS, type Shape } from "@waybread/core";
import { pick, Refusal } from "@waybread/projections";
import { InvalidArgumentError } from "commander";
import { fieldsOf, fill, type Input } from "./fields.ts";
import { readValue } from "./values.ts";

/** Events may give one name to fields of different kinds, so the first that can read the word has it. */
function readAny(shapes: readonly Shape[], text: string): unknown {
  for (const shape of shapes) {
    try {
      return readValue(shape, text);
    } catch (error) {
      if (!(error instanceof InvalidArgumentError)) throw error;
    }
  }
  // The ledger knows which event it is, and so what to say about it.
  return text;
}

/** `face=20 con=16`, read as the events' schemas have those fields. */
export function readAmendments(pairs: readonly string[]): Input {
  const fields = EVENTS.flatMap((event) => fieldsOf(event));
  const byFlag = new Map(fields.map((field) => [field.flag, field]));
  const named = [...byFlag.values()].map(({ flag, path }) => ({ id: flag, name: path.join("."), path }));
  const changes: Input = {};
  for (const pair of pairs) {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    if (name === undefined || text === undefined) {
      throw new Refusal("malformed", `Write each change as FIELD=VALUE, such as face=20, not "${pair}".`);
    }
    const { id, path } = pick("field", name, named, "malformed");
    const shapes = fields.filter((field) => field.flag === id).map(({ shape }) => shape);
    fill(changes, path, text === "null" ? null : readAny(shapes, text));
  }
  return changes;
}
