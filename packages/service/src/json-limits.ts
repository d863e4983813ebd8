import { Refusal } from "@waybread/projections";

export interface JsonLimits {
  readonly depth: number;
  readonly values: number;
}

/** Refuses a tree of values that is past its limits. `what` starts the sentence. */
export function refuseBeyond(limits: JsonLimits, what: string, depth: number, values: number): void {
  if (depth > limits.depth) throw new Refusal("too-large", `${what} can be nested at most ${limits.depth} deep.`);
  if (values > limits.values) throw new Refusal("too-large", `${what} can hold at most ${limits.values} values.`);
}

/** Tells of each opening bracket and comma that is outside a string, and how deep the text is after it. */
function walk(json: string, visit: (mark: string, depth: number, index: number) => void): void {
  let [depth, inString] = [0, false];
  for (let index = 0; index < json.length; index++) {
    const mark = json[index];
    if (mark === '"') inString = !inString;
    else if (inString) index += mark === "\\" ? 1 : 0;
    else if (mark === "[" || mark === "{") visit(mark, ++depth, index);
    else if (mark === "]" || mark === "}") depth--;
    else if (mark === ",") visit(mark, depth, index);
  }
}

/** Measures JSON before it is parsed: a few megabytes of brackets would become hundreds in memory. */
export function refuseIntricateJson(text: string, limits: JsonLimits, what: string): void {
  let values = 1;
  walk(text, (_, depth) => refuseBeyond(limits, what, depth, ++values));
}

/** Hands over the text of each item of a list that is given without its brackets, so that it need not be parsed whole. */
export function forEachItem(list: string, take: (item: string) => void): void {
  let start = 0;
  walk(list, (mark, depth, index) => {
    if (mark !== "," || depth > 0) return;
    take(list.slice(start, index));
    start = index + 1;
  });
  take(list.slice(start));
}
