import { type Caller, Refusal } from "@waybread/projections";
import { admit } from "@waybread/service/operations/operation.ts";
import { Problem } from "@waybread/service/operations/problem.ts";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Admission } from "../access/gate.ts";
import { originForGuests } from "./addresses.ts";
import type { Server } from "./context.ts";
import { keysInCookie } from "./cookie.ts";

export const PER_MINUTE = { failedSignIns: 60, invitedCalls: 3_000, playersWrites: 120 } as const;

const STRANGER: Caller = { id: "", name: "", role: "viewer", characters: [] };

type Limit = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

function limit(app: FastifyInstance, what: string, options: Parameters<FastifyInstance["createRateLimit"]>[0]): Limit {
  const count = app.createRateLimit({ ...options, timeWindow: 60_000 });
  return async (request, reply) => {
    const tally = await count(request);
    if (tally.isAllowed || !tally.isExceeded) return;
    reply.header("retry-after", tally.ttlInSeconds);
    throw new Problem(429, `There have been over ${tally.max} ${what} in a minute. Wait a minute, then try again.`);
  };
}

/** A browser says where a request comes from. A program says nothing, and has no cookie for another site to borrow. */
function isCrossSite({ headers, host }: FastifyRequest, publicUrl: string | undefined): boolean {
  const { origin, "sec-fetch-site": site } = headers;
  if (site !== undefined) return site !== "same-origin" && site !== "none";
  // Browsers leave Sec-Fetch-Site out over plain HTTP on a local network.
  return origin !== undefined && ![`http://${host}`, `https://${host}`, publicUrl].includes(origin);
}

/**
 * Finds out who is calling, and has the service admit them before their body is read.
 * Nothing is trusted for coming from this computer, so a site that points its own name here (DNS rebinding) is a
 * stranger like any other: the browser keeps the cookie for our name only.
 */
export function guard(app: FastifyInstance, server: Server): void {
  const { gate, publicUrl } = server;
  const keyGenerator = ({ admission }: FastifyRequest): string => admission.caller.id;
  const countInvitedCall = limit(app, "calls with this invite", { max: PER_MINUTE.invitedCalls, keyGenerator });
  const countPlayersWrite = limit(app, "entries from this player", { max: PER_MINUTE.playersWrites, keyGenerator });
  const countFailedSignIn = limit(app, "failed sign-ins", { max: PER_MINUTE.failedSignIns });
  for (const name of ["admission", "context"]) app.decorateRequest(name);

  async function identify(request: FastifyRequest): Promise<readonly Admission[]> {
    const token = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const keys = token === undefined ? keysInCookie(request) : [token];
    if (keys.length === 0)
      throw new Problem(401, "Sign in first: open a sign-in link or an invite, or send Authorization: Bearer TOKEN.");
    const admissions = await (token === undefined ? gate.admitKeys(keys) : gate.admitToken(token));
    if (admissions.length > 0) return admissions;
    await gate.refuseIfRevoked(keys);
    await request.context.countFailedSignIn();
    throw new Problem(401, "That sign-in is wrong, or was revoked or replaced. Ask for a new link.");
  }

  app.addHook("onRequest", async (request, reply) => {
    const { operation } = request.routeOptions.config;
    reply.header("cache-control", "no-store");
    if (request.method !== "GET" && request.method !== "HEAD" && isCrossSite(request, publicUrl))
      throw new Refusal("forbidden", "Another site's page cannot write to Waybread.");
    request.context = {
      ...server,
      request,
      reply,
      caller: STRANGER,
      invitedTo: [],
      hasLeft: () => request.socket.destroyed,
      originForGuests: () => publicUrl ?? originForGuests(request),
      countFailedSignIn: () => countFailedSignIn(request, reply),
    };
    if (operation.access === "open") return;

    const { campaign } = request.params as { campaign?: string };
    const admissions = await identify(request);
    request.admission = admissions.find((each) => each.campaign === campaign) ?? (admissions[0] as Admission);
    const { caller, campaign: opened } = request.admission;
    const invitedTo = opened === undefined ? undefined : admissions.flatMap((each) => each.campaign ?? []);
    if (invitedTo) await countInvitedCall(request, reply);
    if (caller.role === "player" && request.method === "POST") await countPlayersWrite(request, reply);
    if (invitedTo && campaign && campaign !== opened) await gate.refuseIfRevoked(keysInCookie(request), campaign);
    request.context = await admit(operation, campaign, { ...request.context, caller, invitedTo });
  });
}
