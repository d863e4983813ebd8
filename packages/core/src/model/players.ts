import * as z from "zod";
import { setting, type ValuesOf } from "./rules.ts";

const playersMay = z.enum(["meals", "their-own"]);
type PlayersMay = z.output<typeof playersMay>;

export const PLAYER_SETTINGS = {
  playersMay: setting(playersMay, "meals", "Players may enter", {
    description: "Their own also lets them enter wounds, healing, short rests, foraging, lights and items",
  }),
};
declare module "./rules.ts" {
  interface Rules extends ValuesOf<typeof PLAYER_SETTINGS> {}
}

/** What a player may do with a command, today. Whatever is not named here is for GMs. */
export interface PlayersPart {
  /** The setting from which they may enter it for a character of their own. */
  readonly character?: PlayersMay;
  /** Likewise, for the party that one of them is with. */
  readonly party?: PlayersMay;
  /** The fields that they may fill in. */
  readonly fields?: readonly string[];
  /** Fields that have only one value for them, and what the command is then called. */
  readonly only?: { readonly title: string; readonly values: Readonly<Record<string, unknown>> };
  /** It takes no doing, so it can be entered for someone who is helpless or dead. */
  readonly evenIfHelpless?: true;
}
