import type { AsOfQuery, Caller, Viewpoint, Work } from "@waybread/projections";
import type * as z from "zod";
import type { Ledger } from "../ledger/ledger.ts";
import type { Parameters } from "./address.ts";
import { CAMPAIGN, type Context, type Operation } from "./operation.ts";

type Asked<Path extends string, Query extends z.ZodType> = Parameters<Path> & z.output<Query> & { campaign: string };

interface Read<Path extends string, Query extends z.ZodType, Answer> {
  readonly summary: string;
  readonly query: Query;
  readonly answer: z.ZodType<Answer>;
  look(view: Viewpoint, asked: Asked<Path, Query>, caller: Caller): NoInfer<Answer> | Work<NoInfer<Answer>>;
}

/** An operation that answers from the caller's viewpoint of a campaign, and from nothing else. */
export function read<Path extends string, Query extends z.ZodType<AsOfQuery>, Answer>(
  path: Path,
  { look, ...about }: Read<Path, Query, Answer>,
): Operation<Context, `${typeof CAMPAIGN}${Path}`, Query, z.ZodUndefined, Answer> {
  async function run(input: object, context: Context): Promise<Answer> {
    const asked = input as Asked<Path, Query>;
    const { ledger, caller, hasLeft } = context as Context & { ledger: Ledger };
    return ledger.read<Answer>(caller, asked, (view) => look(view, asked, caller), hasLeft);
  }
  return { ...about, method: "GET", path: `${CAMPAIGN}${path}`, run };
}
