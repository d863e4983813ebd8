// The kinds of value that other tools' files have.
import { IN_PLAIN_WORDS } from "@waybread/projections";
import * as z from "zod";

export const text = z.string().nullish();
export const flag = z.boolean().nullish();

const FIGURES = /^[+-]?\d+(\.\d+)?$/;
/** A number, which a file may have put in quotation marks. */
export const figure = z.union([z.number(), z.string().regex(FIGURES).transform(Number)]);
export const perhaps = z.union([figure, z.literal("").transform(() => undefined)]).nullish();

/** A list that stops at its first fault: a file of nothing but faults would fill the memory with their messages. */
export function listOf<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>[]> {
  return z.custom<unknown[]>(Array.isArray, "Expected a list").transform((list, context) => {
    const read: z.output<Schema>[] = [];
    for (const [index, each] of list.entries()) {
      const { data, error } = schema.safeParse(each, IN_PLAIN_WORDS);
      const [issue] = error?.issues ?? [];
      if (issue) {
        context.addIssue({ code: "custom", message: issue.message, path: [index, ...issue.path] });
        return z.NEVER;
      }
      read.push(data as z.output<Schema>);
    }
    return read;
  });
}
