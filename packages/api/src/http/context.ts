import { type AnyOperation, operationsNeeding } from "@waybread/service/operations/operation.ts";
import type { FastifyReply, FastifyRequest } from "fastify";
import type { Admission, Gate } from "../access/gate.ts";
import type { BackupSchedule } from "../backups/schedule.ts";
import type { Host, HostedContext } from "../operations/context.ts";
import type { Feeds } from "./live/feeds.ts";

/** What a running server has. */
export interface Server extends Host {
  readonly backups?: BackupSchedule | undefined;
  readonly gate: Gate;
  readonly feeds: Feeds;
  readonly dataFolder: string;
  /** Where people reach the server, if that is through a proxy or a container's published port. */
  readonly publicUrl?: string | undefined;
}

export interface RequestContext extends Server, HostedContext {
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  /** Counts a wrong token or code against the caller's address. A right one is never held up by it. */
  countFailedSignIn(): Promise<void>;
}

/** Declares an operation that only HTTP can carry. */
export const operation = operationsNeeding<RequestContext>();

declare module "fastify" {
  interface FastifyRequest {
    /** The key that let it into this operation. Open ones have none. */
    admission: Admission;
    context: RequestContext;
  }

  interface FastifyContextConfig {
    operation: AnyOperation;
  }
}
