import { call } from "../../client/call.ts";
import { unanswered } from "../../client/request.ts";

const SLOW_MILLISECONDS = 1_000;
const PROBE_MILLISECONDS = 2_000;

/** A lost signal gives no error, and looks like a long question. So a slow answer is awaited only while a quick one comes. */
export function unlessSilent<Answer>(answer: Promise<Answer>): Promise<Answer> {
  let probing: number;
  const silence = new Promise<never>((_, fail) => {
    const probe = (): Promise<unknown> => call("health", {}, { signal: AbortSignal.timeout(PROBE_MILLISECONDS) });
    probing = window.setInterval(() => probe().catch((error) => unanswered(error) && fail(error)), SLOW_MILLISECONDS);
  });
  return Promise.race([answer, silence]).finally(() => clearInterval(probing));
}
