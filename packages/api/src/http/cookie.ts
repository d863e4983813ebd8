import type { FastifyReply, FastifyRequest } from "fastify";

const KEYS_KEPT = 20;
const LIFETIME_SECONDS = 365 * 24 * 60 * 60;

/** Browsers share a host's cookies among its ports, so each server on it needs a name of its own. */
function cookieName({ port }: FastifyRequest): string {
  return port ? `waybread-${port}` : "waybread";
}

/** A browser's keys, the latest first. A player may have one for each of several campaigns. */
export function keysInCookie(request: FastifyRequest): string[] {
  return request.cookies[cookieName(request)]?.split(".", KEYS_KEPT).filter(Boolean) ?? [];
}

/** With no keys, clears the cookie. */
export function keepKeys(reply: FastifyReply, keys: readonly string[], publicUrl: string | undefined): void {
  const { request } = reply;
  const isBehindHttps = publicUrl?.startsWith("https:") && !isPlain(request);
  reply.setCookie(cookieName(request), keys.slice(0, KEYS_KEPT).join("."), {
    path: "/",
    httpOnly: true,
    sameSite: "strict",
    secure: request.protocol === "https" || isBehindHttps,
    maxAge: keys.length > 0 ? LIFETIME_SECONDS : 0,
  });
}

/** A page that was opened around the HTTPS proxy, where a browser would drop a secure cookie. */
function isPlain({ headers }: FastifyRequest): boolean {
  return headers.origin?.startsWith("http:") ?? false;
}
