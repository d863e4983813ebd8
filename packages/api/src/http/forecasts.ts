import { setImmediate } from "node:timers/promises";
import type { Forecast } from "@waybread/projections";
import pLimit from "p-limit";
import { Problem } from "./problems.ts";

export const FORECASTS_PER_CALLER = 16;
const SLICE_MS = 4;

type Playing = Generator<void, Forecast>;

async function playSlice(playing: Playing): Promise<Forecast | undefined> {
  await setImmediate();
  const until = performance.now() + SLICE_MS;
  let step = playing.next();
  while (!step.done && performance.now() < until) step = playing.next();
  return step.value ?? undefined;
}

/** Plays forecasts in turn, one short slice at a time, so that however many there are no request waits long. */
export class Forecasts {
  readonly #inTurn = pLimit(1);
  readonly #inHand = new Map<Playing, string>();

  /** Gives up as soon as `hasLeft` says that nobody is waiting. */
  async play(playing: Playing, callerId: string, hasLeft: () => boolean): Promise<Forecast> {
    if ([...this.#inHand.values()].filter((each) => each === callerId).length >= FORECASTS_PER_CALLER) {
      throw new Problem(429, `You have ${FORECASTS_PER_CALLER} forecasts running. Wait for one to finish.`);
    }
    this.#inHand.set(playing, callerId);
    try {
      while (!hasLeft()) {
        const forecast = await this.#inTurn(() => playSlice(playing));
        if (forecast) return forecast;
      }
      throw new Problem(400, "The connection closed before the forecast was ready.");
    } finally {
      this.#inHand.delete(playing);
    }
  }
}
