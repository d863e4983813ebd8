import type { Remote } from "comlink";
// biome-ignore lint/style/noRestrictedImports: only the types of what the worker exposes.
import type { Reply, Service } from "../worker/main.ts";
import { secondScript } from "./later.tsx";
import { Problem } from "./request.ts";

let running: { readonly linked: Promise<{ service: Remote<Service> }>; readonly failed: Promise<never> } | undefined;
let calls = 0;

/** Hears whenever another tab has stored something. */
export const otherTabs: EventTarget = new EventTarget();

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  // The library is in the second script, so that a server's page does not wait for it.
  const linked = secondScript.then(async () => {
    const { proxy, wrap } = await import("comlink");
    const service = wrap<Service>(worker);
    void service.follow(proxy(() => otherTabs.dispatchEvent(new Event("stored"))));
    return { service };
  });
  const failed = new Promise<never>((_, fail) => {
    function stop(): void {
      worker.terminate();
      running = undefined;
      removeEventListener("pagehide", stop);
      fail(new Problem(0, { detail: "Waybread could not start. The first time, it needs a connection." }));
    }
    worker.onerror = stop;
    // A page that is kept for Back is frozen with its worker, whose open transaction would hold up every other tab.
    addEventListener("pagehide", stop);
  });
  return { linked, failed };
}

/** The answer in a worker's reply, or its `Problem`. */
export function answerIn({ status, json, file }: Reply): unknown {
  const answer = file ?? (json && JSON.parse(json));
  if (status >= 400) throw new Problem(status, answer);
  return answer;
}

/** A file comes as a `File`. A worker that has failed is started again. */
export function callWorker(name: string, input: object, signal?: AbortSignal): Promise<unknown> {
  running ??= start();
  const [{ linked, failed }, number] = [running, ++calls];
  signal?.addEventListener("abort", () => linked.then(({ service }) => service.leave(number)));
  return Promise.race([failed, linked.then(({ service }) => service.call(number, name, input)).then(answerIn)]);
}
