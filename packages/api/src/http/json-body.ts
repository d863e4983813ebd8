import { Refusal } from "@waybread/projections";

export const BODY_LIMITS = { bytes: 4 * 2 ** 20, depth: 16, values: 200_000 } as const;

/** Measures the text before it is parsed: a few megabytes of brackets would become hundreds in memory. */
function refuseIfTooIntricate(text: string): void {
  let [depth, values, inString] = [0, 1, false];
  for (let index = 0; index < text.length; index++) {
    const mark = text[index];
    if (mark === '"') inString = !inString;
    else if (inString) index += mark === "\\" ? 1 : 0;
    else if (mark === "[" || mark === "{") [depth, values] = [depth + 1, values + 1];
    else if (mark === "]" || mark === "}") depth--;
    else if (mark === ",") values++;

    if (depth > BODY_LIMITS.depth) {
      throw new Refusal("too-large", `The body can be nested at most ${BODY_LIMITS.depth} deep.`);
    }
    if (values > BODY_LIMITS.values) {
      throw new Refusal("too-large", `The body can hold at most ${BODY_LIMITS.values} values.`);
    }
  }
}

/** Keeps a key named `__proto__`, which may be a character's id. `JSON.parse` makes it a property like any other. */
export function readJson(text: string): unknown {
  if (text === "") return undefined;
  refuseIfTooIntricate(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("malformed", `The body is not JSON (${(error as Error).message}).`);
  }
}
