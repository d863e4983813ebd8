import { type Caller, Refusal } from "@waybread/projections";
import { admit } from "@waybread/service/operations/operation.ts";
import { Problem } from "@waybread/service/operations/problem.ts";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { type Admission, opens } from "../access/gate.ts";
import { originForGuests } from "./addresses.ts";
import type { RequestContext, Server } from "./context.ts";
import { keysInCookie } from "./cookie.ts";
import { revoked } from "./revoked.ts";

export const PER_MINUTE = { failedSignIns: 60, invitedCalls: 3_000, playersWrites: 120 } as const;

const STRANGER: Caller = { id: "", name: "", role: "viewer", characters: [] };

type Limit = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

declare module "fastify" {
  interface FastifyInstance {
    /** Counts a wrong token or code against the caller's address. A right one is never held up by it. */
    countFailedSignIn: Limit;
  }
}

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
  const { gate, invites, feeds, publicUrl } = server;
  const countInvitedCall = limit(app, "calls with this invite", {
    max: PER_MINUTE.invitedCalls,
    keyGenerator: ({ admission }) => admission.caller.id,
  });
  const countPlayersWrite = limit(app, "entries from this player", {
    max: PER_MINUTE.playersWrites,
    keyGenerator: ({ admission }) => admission.caller.id,
  });
  app.decorate("countFailedSignIn", limit(app, "failed sign-ins", { max: PER_MINUTE.failedSignIns }));
  for (const name of ["admission", "context"]) app.decorateRequest(name);

  async function refuseIfRevoked(keys: readonly string[], campaign?: string): Promise<void> {
    const reason = await invites.revocationOf(keys, campaign);
    if (reason) throw revoked(reason);
  }

  async function identify(request: FastifyRequest, reply: FastifyReply): Promise<readonly Admission[]> {
    const token = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? "")?.[1];
    const keys = keysInCookie(request);
    if (token === undefined && keys.length === 0) {
      throw new Problem(401, "Sign in first: open a sign-in link or an invite, or send Authorization: Bearer TOKEN.");
    }
    const admissions = await (token === undefined ? gate.admitCookie(keys) : gate.admitToken(token));
    if (admissions.length > 0) return admissions;
    await refuseIfRevoked(token === undefined ? keys : [token]);
    await app.countFailedSignIn(request, reply);
    throw new Problem(401, "That sign-in is wrong, or was revoked or replaced. Ask for a new link.");
  }

  function contextOf(
    request: FastifyRequest,
    reply: FastifyReply,
    caller: Caller,
    invitedTo?: string[],
  ): RequestContext {
    return {
      ...server,
      request,
      reply,
      caller,
      invitedTo,
      hasLeft: () => request.socket.destroyed,
      originForGuests: () => publicUrl ?? originForGuests(request),
      dropRevoked: () => feeds.dropRevoked(),
      forget: (campaign, ledger) => server.forget(campaign).then(() => feeds.closeFor(ledger)),
    };
  }

  app.addHook("onRequest", async (request, reply) => {
    const { operation } = request.routeOptions.config;
    reply.header("cache-control", "no-store");
    if (request.method !== "GET" && request.method !== "HEAD" && isCrossSite(request, publicUrl)) {
      throw new Refusal("forbidden", "Another site's page cannot write to Waybread.");
    }
    if (operation.access === "open") {
      request.context = contextOf(request, reply, STRANGER, []);
      return;
    }

    const { campaign } = request.params as { campaign?: string };
    const admissions = await identify(request, reply);
    const opening = admissions.find((each) => campaign === undefined || opens(each, campaign));
    request.admission = opening ?? (admissions[0] as Admission);
    const { caller, campaign: invitedTo } = request.admission;
    if (invitedTo !== undefined) await countInvitedCall(request, reply);
    if (caller.role === "player" && request.method === "POST") await countPlayersWrite(request, reply);
    if (!opening) await refuseIfRevoked(keysInCookie(request), campaign);

    const theirs = invitedTo === undefined ? undefined : admissions.flatMap((each) => each.campaign ?? []);
    request.context = await admit(operation, campaign, contextOf(request, reply, caller, theirs));
  });
}
