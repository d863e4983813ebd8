import { parsed, Refusal } from "@waybread/projections";
import type { Ledger } from "@waybread/service/ledger/ledger.ts";
import { partsOf } from "@waybread/service/operations/address.ts";
import { Download } from "@waybread/service/operations/download.ts";
import { type AnyOperation, admit, type Context, schemasOf } from "@waybread/service/operations/operation.ts";
import { OPERATIONS } from "@waybread/service/operations/operations.ts";
import { Problem, problemOf } from "@waybread/service/operations/problem.ts";

/** What a server would have answered. A value or a problem is in `json`, so that the page cannot tell them apart. */
export interface Reply {
  readonly status: number;
  readonly json?: string;
  readonly file?: File;
}

/** Safari cannot iterate over a stream. */
async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  const reader = blob.stream().getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
}

async function bodyOf({ body: schema, consumes }: AnyOperation, body: unknown): Promise<unknown> {
  if (!consumes) return schema && parsed(schema, body && JSON.parse(JSON.stringify(body)));
  const blob = body as Blob;
  // One byte past the limit is enough for the file to be refused.
  return consumes.limitBytes
    ? new Uint8Array(await blob.slice(0, consumes.limitBytes + 1).arrayBuffer())
    : chunksOf(blob);
}

async function perform(name: string, input: object, context: Context): Promise<Reply> {
  const operation = (OPERATIONS as Partial<Record<string, AnyOperation>>)[name];
  if (!operation) throw new Refusal("impossible", "That needs a server.");
  const { params, query, body, key } = partsOf(operation.path, input);
  const schemas = schemasOf(operation);
  const admitted = await admit(operation, params.campaign, context);
  const given = {
    ...parsed(schemas.query, query),
    ...parsed(schemas.params, params),
    ...(operation.body && { body: await bodyOf(operation, body) }),
    ...(operation.keyed && { key }),
  };
  const answer = await operation.run(given as never, admitted as never);
  if (!(answer instanceof Download)) return { status: 200, json: JSON.stringify(answer) };
  const parts: string[] = [];
  for await (const text of answer.text) parts.push(text);
  return { status: 200, file: new File(parts, answer.name, { type: operation.produces }) };
}

/** Calls an operation in this worker, as a server would for a request. Given a `ledger`, it opens no other. */
export function dispatch(name: string, input: object, context: Context & { ledger?: Ledger }): Promise<Reply> {
  return perform(name, input, context).catch((error: unknown) => {
    const known = problemOf(error, context.caller);
    if (!known) console.error(name, error);
    const { status, message, members } = known ?? new Problem(500, `Waybread met a fault of its own (${error}).`);
    return { status, json: JSON.stringify({ status, detail: message, ...members }) };
  });
}
