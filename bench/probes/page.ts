import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Figures, Job } from "../job.ts";
import { Luck } from "../luck.ts";
import { type Client, OWNER_TOKEN, overHttp } from "../served.ts";
import { repeat, Stopwatch } from "../stopwatch.ts";

/** Lighthouse's figures: 150 ms there and back, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

function chromiumOnPath(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`The page's rows need one of these on PATH: ${names.join(", ")}.`);
  return found;
}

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

/** Signed in, in a browser that has nothing cached. */
async function visit(browser: Browser, { origin, campaign }: Client, isSlow = false): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.request.post(`${origin}/api/sign-in`, {
    data: { token: OWNER_TOKEN },
    headers: { origin },
    failOnStatusCode: true,
  });
  if (isSlow) {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await devTools.send("Network.enable");
    await devTools.send("Network.emulateNetworkConditions", SLOW_4G);
  }
  await page.goto(`${origin}/campaigns/${campaign}`, { waitUntil: "commit" });
  return page;
}

/** The server already has the campaign open. A day is on show once its cards and its journal are. */
export async function page(job: Job): Promise<Figures> {
  const browser = await chromium.launch({ executablePath: chromiumOnPath() });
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
