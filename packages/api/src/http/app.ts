import compress from "@fastify/compress";
import cookie from "@fastify/cookie";
import rateLimit from "@fastify/rate-limit";
import { parsed, Refusal } from "@waybread/projections";
import { refuseIntricateJson } from "@waybread/service/json-limits.ts";
import fastify, { type FastifyInstance, type FastifySchemaCompiler, type FastifyServerOptions } from "fastify";
import helmet from "helmet";
import type * as z from "zod";
import type { Server } from "./context.ts";
import { guard } from "./guard.ts";
import { mount } from "./mount.ts";
import { openApi } from "./openapi.ts";
import { HTTP_OPERATIONS } from "./operations.ts";
import { page } from "./page.ts";
import { sendProblem, sendProblemOnSocket } from "./problems.ts";

export const BODY_LIMITS = { bytes: 4 * 2 ** 20, depth: 16, values: 200_000 } as const;

/** Spelled out because helmet's defaults upgrade every request to HTTPS, which a table's local network lacks. */
const CONTENT_SECURITY = {
  defaultSrc: ["'self'"],
  styleSrc: ["'self'", "'unsafe-inline'"],
  objectSrc: ["'none'"],
  baseUri: ["'none'"],
  formAction: ["'self'"],
  frameAncestors: ["'none'"],
};

const addSecurityHeaders = helmet({
  contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY },
  strictTransportSecurity: { includeSubDomains: false },
  xFrameOptions: { action: "deny" },
  // Over plain HTTP a browser ignores these two, and complains on every page.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

/** Keeps a key named `__proto__`, which may be a character's id. `JSON.parse` makes it a property like any other. */
async function readJson(_: unknown, text: string): Promise<unknown> {
  if (text === "") return undefined;
  refuseIntricateJson(text, BODY_LIMITS, "The body");
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("malformed", `The body is not JSON (${(error as Error).message}).`);
  }
}

const validator: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (value) => {
    try {
      return { value: parsed(schema, value) };
    } catch (error) {
      return { error: error as Error };
    }
  };

/** Given from the start, these keep Fastify from loading its own, which is slow. Its types know only those. */
const COMPILERS = {
  buildValidator: () => validator,
  // The compiler has already checked each answer against its schema.
  buildSerializer: () => () => JSON.stringify,
} as unknown as NonNullable<FastifyServerOptions["schemaController"]>["compilersFactory"];

export async function buildApp(server: Server, pageFolder: string, trustProxy: boolean): Promise<FastifyInstance> {
  const app = fastify({
    // One hop: whatever else is in a forwarding header came from the client.
    trustProxy: trustProxy && ((_address, hop) => hop === 0),
    bodyLimit: BODY_LIMITS.bytes,
    forceCloseConnections: true,
    exposeHeadRoutes: false,
    // The schemas limit a path's parts, with a clearer answer than the router's.
    routerOptions: { maxParamLength: 2 ** 14 },
    schemaController: { compilersFactory: COMPILERS },
    frameworkErrors: sendProblem,
    clientErrorHandler: sendProblemOnSocket,
  });

  app.setErrorHandler(sendProblem);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "string" }, readJson);
  app.addHook("onRequest", (request, reply, done) => addSecurityHeaders(request.raw, reply.raw, () => done()));
  await app.register(cookie);
  await app.register(rateLimit, { global: false });
  await app.register(async (guarded) => {
    guard(guarded, server);
    await openApi(guarded);
    await guarded.register(compress, { globalDecompression: false });
    for (const operation of Object.values(HTTP_OPERATIONS)) await mount(guarded, operation);
  });
  await page(app, pageFolder);
  return app;
}
