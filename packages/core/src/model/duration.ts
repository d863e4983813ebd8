import { DAY_SECONDS, HOUR_SECONDS } from "./party.ts";
import { counted } from "./wording.ts";

/** In the largest unit that fits, rounded up: "3 days", "1 hour", "12 rounds". */
export function timeText(seconds: number, roundSeconds: number): string {
  if (seconds >= DAY_SECONDS) return counted(Math.ceil(seconds / DAY_SECONDS), "day");
  if (seconds >= HOUR_SECONDS) return counted(Math.ceil(seconds / HOUR_SECONDS), "hour");
  return counted(Math.ceil(seconds / roundSeconds), "round");
}
