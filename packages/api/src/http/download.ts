import type { FastifyReply } from "fastify";

/** Ends the name of a file that is not for players. */
export const WITH_SECRETS = "-with-secrets";

/** Has a browser save the answer as a file. The name is made from an id, which may be in any alphabet. */
export function download(reply: FastifyReply, name: string, type: string): FastifyReply {
  return reply.type(type).header("content-disposition", `attachment; filename*=UTF-8''${encodeURIComponent(name)}`);
}
