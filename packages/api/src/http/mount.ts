import { finished, PassThrough, Readable } from "node:stream";
import { Download } from "@waybread/service/operations/download.ts";
import { type AnyOperation, keySchema, schemasOf } from "@waybread/service/operations/operation.ts";
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema, RouteOptions } from "fastify";
import * as z from "zod";

const KEY_HEADER = z.looseObject({ "idempotency-key": keySchema });

function statusOf({ status, answer }: AnyOperation): number {
  return status ?? (answer ? 200 : 204);
}

function schemaOf(operation: AnyOperation): FastifySchema {
  const { summary, description, body, keyed, consumes, produces } = operation;
  const { params, query } = schemasOf(operation);
  const file = produces?.startsWith("application/json") ? z.looseObject({}) : z.string();
  const answer = produces ? file : (operation.answer ?? z.undefined().describe("Done"));
  const hasPreview = query instanceof z.ZodObject && "preview" in query.shape;
  return {
    summary,
    description,
    params,
    querystring: query,
    ...(keyed && { headers: KEY_HEADER }),
    ...(consumes ? { consumes: [consumes.type] } : body && { body }),
    ...(produces && { produces: produces.split(";", 1) }),
    response: { [statusOf(operation)]: answer, ...(hasPreview && { 200: answer }) },
  };
}

/** A refusal destroys the stream that it was reading. That must not be the connection, which takes the answer. */
function streamedBody({ raw }: FastifyRequest, reply: FastifyReply): Readable {
  const body = raw.pipe(new PassThrough());
  finished(raw, (error) => error && body.end());
  finished(reply.raw, (error) => error || raw.unpipe(body).resume());
  return body;
}

async function answer(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  const { operation } = request.routeOptions.config;
  const { consumes, keyed, produces } = operation;
  const query = request.query as { preview?: boolean };
  const body = consumes && !consumes.limitBytes ? streamedBody(request, reply) : request.body;
  const key = keyed && (request.headers["idempotency-key"] as string | undefined);
  const input = { ...query, ...(request.params as object), ...(operation.body && { body }), ...(key && { key }) };
  const value = await operation.run(input as never, request.context as never);
  reply.code(query.preview ? 200 : statusOf(operation));
  if (produces) reply.type(produces);
  if (!(value instanceof Download)) return reply.send(value);
  // The name is made from an id, which may be in any alphabet.
  reply
    .headers(value.headers)
    .header("content-disposition", `attachment; filename*=UTF-8''${encodeURIComponent(value.name)}`);
  return reply.send(Readable.from(value.text, { objectMode: false }));
}

export async function mount(app: FastifyInstance, operation: AnyOperation): Promise<void> {
  const { method, path, consumes, produces } = operation;
  const route: RouteOptions = {
    method,
    url: path,
    config: { operation },
    schema: schemaOf(operation),
    // Everyone's sheets shrink to a fifteenth. What is streamed, or written, is sent as it is.
    ...((method !== "GET" || produces) && { compress: false }),
    // Probes ask with HEAD. A link previewer's must not use up a sign-in code.
    exposeHeadRoute: operation.access === "open" && method === "GET" && operation.answer !== undefined,
    bodyLimit: consumes?.limitBytes,
    handler: answer,
  };
  if (!consumes) return void app.route(route);
  // In a scope of its own, so that this kind of body is accepted nowhere else.
  await app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    if (!consumes.limitBytes) scope.addContentTypeParser(consumes.type, (_request, _body, done) => done(null));
    else scope.addContentTypeParser(consumes.type, { parseAs: "buffer" }, (_request, body, done) => done(null, body));
    scope.route(route);
  });
}
