import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { clipped } from "@waybread/core";
import { eventView, wantedDie } from "@waybread/projections";
import { Problem, problemOf } from "@waybread/service/operations/problem.ts";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import * as z from "zod";
import { DiscordFailure } from "../discord/client.ts";

export const PROBLEM_TYPE = "application/problem+json";
const DETAIL_LENGTH = 1_500;

export const problemView = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.number(),
  detail: z.string().describe("The cause, in words that a GM can act on"),
  dice: z.array(wantedDie).optional().describe("Roll these, and send the command again with their faces"),
  partyDice: z.array(wantedDie).optional().describe("Likewise, for roll tables and getting lost"),
  laterDice: z.array(wantedDie).optional().describe("Likely to be asked for next. Send none until it is"),
  stranded: z.array(eventView).optional().describe("Send the command again with cascade to strike these too"),
  fields: z.array(z.string()).optional().describe("The fields at fault in a malformed request"),
  revoked: z
    .string()
    .optional()
    .describe("Why a link stopped working: removed, replaced, gm-removed or campaign-deleted"),
  unplayable: z.string().optional().describe("Undo this entry, with cascade, and the campaign opens again"),
  command: z.number().optional().describe("Which command of a batch was refused, from 0"),
});

function problemOfServer(error: Error, request: FastifyRequest): Problem {
  const { statusCode = 500 } = error as FastifyError;
  const { bodyLimit, schema, url } = request.routeOptions;
  if (statusCode === 413) return new Problem(413, `The body can be at most ${bodyLimit / 2 ** 20} MiB.`);
  if (statusCode === 415) return new Problem(415, `The body must be ${schema?.consumes?.[0] ?? "application/json"}.`);
  if (statusCode < 500) return new Problem(statusCode, error.message);
  // The route's pattern is logged in place of the address, which may hold a sign-in code.
  console.error(`${request.method} ${url}:`, error);
  return new Problem(500, "Waybread met a fault of its own. The server's output has the details.");
}

function textOf({ status, message, members }: Problem): string {
  // A message may quote what was sent, at any length.
  const detail = clipped(message, DETAIL_LENGTH);
  return JSON.stringify({ type: "about:blank", title: STATUS_CODES[status], status, detail, ...members });
}

/** Answers any error as an RFC 9457 problem. */
export function sendProblem(error: Error, request: FastifyRequest, reply: FastifyReply): void {
  const problem = problemOf(error, request.admission?.caller) ?? problemOfServer(error, request);
  if (error instanceof DiscordFailure && error.waitSeconds) reply.header("retry-after", error.waitSeconds);
  if (problem.status === 401) reply.header("www-authenticate", "Bearer");
  // Node reads past the rest of a refused body. Hanging up instead would lose the answer of a client still sending.
  reply.removeHeader("connection").removeHeader("content-disposition");
  reply.code(problem.status).type(PROBLEM_TYPE).send(textOf(problem));
}

/** Answers what never became a request. */
export function sendProblemOnSocket(error: NodeJS.ErrnoException, socket: Socket): void {
  const problem =
    error.code === "HPE_HEADER_OVERFLOW"
      ? new Problem(431, "The address and headers can be at most 16 KiB.")
      : new Problem(400, "That is not a whole HTTP request.");
  const head = `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\nContent-Type: ${PROBLEM_TYPE}`;
  if (socket.writable) socket.write(`${head}\r\nConnection: close\r\n\r\n${textOf(problem)}`);
  socket.destroySoon();
}
