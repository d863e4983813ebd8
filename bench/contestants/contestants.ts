import type { Contestant } from "./contestant.ts";

/** Each is loaded only by the process that measures it. */
export const CONTESTANTS = {
  Waybread: async (): Promise<Contestant> => (await import("./waybread.ts")).waybread,
  evtstore: async (): Promise<Contestant> => (await import("./evtstore.ts")).evtstore,
  Emmett: async (): Promise<Contestant> => (await import("./emmett.ts")).emmett,
  floor: async (): Promise<Contestant> => (await import("./floor.ts")).floor,
};
export type ContestantName = keyof typeof CONTESTANTS;
