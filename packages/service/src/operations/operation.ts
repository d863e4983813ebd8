import { nameSchema } from "@waybread/core";
import { type Caller, Refusal } from "@waybread/projections";
import * as z from "zod";
import type { FilesRead, FilesToRead } from "../files/read-files.ts";
import type { Campaigns } from "../ledger/campaigns.ts";
import type { Ledger } from "../ledger/ledger.ts";
import { type Parameters, parametersIn } from "./address.ts";

export const CAMPAIGN = "/api/campaigns/:campaign";

/** Who is calling, and what the place where the service runs lends it. */
export interface Context {
  readonly campaigns: Campaigns;
  readonly caller: Caller;
  /** The campaigns that the caller may open, the latest first. The owner has no list, and may open them all. */
  readonly invitedTo?: readonly string[] | undefined;
  nameOwner(name: string): void | Promise<void>;
  /** Erases whatever else is kept under a campaign's id, since another may be given that. */
  forget?(campaign: string): Promise<void>;
  /** The name of whoever was invited to play each character. */
  playersOf?(campaign: string): Promise<ReadonlyMap<string, string>>;
  /** `readFiles` on another thread. */
  readFiles?(files: FilesToRead): Promise<FilesRead>;
  /** Whether nobody is waiting for the answer any more. */
  hasLeft?(): boolean;
  /** Is told how many rows an import has, and what share of a file is written. */
  readonly progress?: { rows(count: number): void; written(share: number): void };
}

/** The parts of the path and of the query, side by side, with any `body` and idempotency `key`. */
type Input<Path extends string, Query, Body> = Parameters<Path> &
  Query &
  (undefined extends Body ? { readonly body?: Body } : { readonly body: Body }) & { readonly key?: string | undefined };

/** One thing that Waybread does, written once. HTTP, OpenAPI, the command line, the worker and the page read this. */
export interface Operation<Given, Path extends string, Query extends z.ZodType, Body extends z.ZodType, Answer> {
  readonly method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  readonly path: Path;
  readonly summary: string;
  readonly description?: string;
  /** Unless it says, anyone who is signed in and, under a campaign, belongs to it. */
  readonly access?: "open" | "gm" | "owner";
  readonly query?: Query;
  readonly body?: Body;
  /** The type of a body that is not JSON. With no limit, it comes as a stream. */
  readonly consumes?: { readonly type: string; readonly limitBytes?: number };
  /** It takes an idempotency key. */
  readonly keyed?: true;
  /** With none, it answers 204. */
  readonly answer?: z.ZodType<Answer>;
  /** The type of an answer that is not JSON. */
  readonly produces?: string;
  /** A preview answers 200 all the same. */
  readonly status?: 201 | 303;
  run(
    input: Input<Path, z.output<Query>, z.output<Body>>,
    context: Given & (Path extends `${typeof CAMPAIGN}${string}` ? { readonly ledger: Ledger } : unknown),
  ): NoInfer<Answer> | Promise<NoInfer<Answer>>;
}

/** One of those that are made from the rulebook, whose paths no type can tell. */
export type InCampaign<Query extends z.ZodType, Answer, Body extends z.ZodType = z.ZodUndefined> = Operation<
  Context,
  `${typeof CAMPAIGN}/`,
  Query,
  Body,
  Answer
>;

/** For whatever carries them all. */
export type AnyOperation = Omit<Operation<never, string, z.ZodType, z.ZodType, unknown>, "run"> & {
  run(input: never, context: never): unknown;
};

/** What a caller sends, what `run` is given once that is parsed, and what comes back. */
export type InputOf<Of> =
  Of extends Operation<infer _Given, infer Path, infer Query, infer Body, infer _Answer>
    ? Input<Path, z.input<Query>, z.input<Body>>
    : never;
export type ParsedInputOf<Of> = Of extends { run(input: infer Parsed, context: never): unknown } ? Parsed : never;
export type AnswerOf<Of> = Of extends { readonly answer?: z.ZodType<infer Answer> } ? Answer : never;

type Declare<Given> = <
  Path extends string,
  Query extends z.ZodType = z.ZodType<unknown, unknown>,
  Body extends z.ZodType = z.ZodUndefined,
  Answer = void,
>(
  method: AnyOperation["method"],
  path: Path,
  about: Omit<Operation<Given, Path, Query, Body, Answer>, "method" | "path">,
) => Operation<Given, Path, Query, Body, Answer>;

/** Gives the function that declares operations which need `Given`. */
export function operationsNeeding<Given extends Context>(): Declare<Given> {
  return (method, path, about) => ({ method, path, ...about });
}

export const operation: Declare<Context> = operationsNeeding();

export const keySchema = z.string().min(1).max(255).optional().describe("Makes a retry safe");

/** A query that an operation would ignore is a mistake, as an unknown field is. */
export function schemasOf({ path, query }: AnyOperation): Record<"params" | "query", z.ZodType<object>> {
  const params = parametersIn(path).map((name) => [name, name === "campaign" ? z.string() : nameSchema]);
  return { params: z.object(Object.fromEntries(params)), query: (query ?? z.strictObject({})) as z.ZodType<object> };
}

/** Refuses a caller who may not call it. Otherwise gives what `run` needs. */
export async function admit<Given extends Context & { readonly ledger?: Ledger }>(
  { access }: AnyOperation,
  campaign: string | undefined,
  context: Given,
): Promise<Given> {
  const { caller, invitedTo, campaigns } = context;
  // Someone else's campaign looks like no campaign at all.
  if (campaign !== undefined && invitedTo?.includes(campaign) === false)
    throw new Refusal("unknown", `There is no campaign "${campaign}".`);
  if (access === "owner" && invitedTo) throw new Refusal("forbidden", "Only the owner can do that.");
  if (access === "gm" && caller.role !== "gm") throw new Refusal("forbidden", "Only a GM can do that.");
  return campaign === undefined || context.ledger ? context : { ...context, ledger: await campaigns.ledger(campaign) };
}
