import { launchBrowser, visit } from "../browser.ts";
import type { Figures, Job } from "../job.ts";
import { Luck } from "../luck.ts";
import { overHttp } from "../served.ts";
import { repeat, Stopwatch } from "../stopwatch.ts";

/** Runs in the page. Gives the time from moving the scrubber, or from navigation, until a frame has shown the day. */
async function shown(scrubTo: number | undefined): Promise<number> {
  const frame = (): Promise<number> => new Promise(requestAnimationFrame);
  const scrubber = (): HTMLInputElement | null => document.querySelector(".scrubber input");
  const start = scrubTo === undefined ? 0 : performance.now();
  if (scrubTo !== undefined) {
    // React ignores a value that is assigned in the ordinary way.
    Reflect.set(HTMLInputElement.prototype, "value", scrubTo, scrubber());
    scrubber()?.dispatchEvent(new Event("input", { bubbles: true }));
  }
  const isOnShow = (): boolean =>
    document.querySelector(".table-screen:not([inert]) .card") !== null &&
    document.querySelector(".journal-heading h2")?.textContent === `Day ${scrubTo ?? scrubber()?.value}`;
  do {
    await frame();
    if (performance.now() - start > 30_000) throw new Error("The page never showed the day.");
  } while (!isOnShow());
  // A task queued from a frame runs once that frame is painted.
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** The server already has the campaign open. A day is on show once its cards and its journal are. */
export async function page(job: Job): Promise<Figures> {
  const browser = await launchBrowser();
  return overHttp(job, async (client, played) => {
    const [watch, luck] = [new Stopwatch(), new Luck(played.seed)];
    await repeat(3, async () => {
      for (const figure of played === job.warmUp ? ["load"] : ["load", "slowLoad"]) {
        const fresh = await visit(browser, client, figure === "slowLoad");
        watch.record(figure, await fresh.evaluate(shown, undefined));
        await fresh.close();
      }
    });

    const table = await visit(browser, client);
    await table.evaluate(shown, undefined);
    const today = Number(await table.locator(".scrubber input").getAttribute("max"));
    // The page remembers a day that it has shown, so none is asked for twice.
    const days = new Set(Array.from({ length: 25 }, () => luck.between(1, Math.max(1, today - 2))));
    for (const day of days) watch.record("scrub", await table.evaluate(shown, day));
    await table.close();
    return watch.medians;
  }).finally(() => browser.close());
}
