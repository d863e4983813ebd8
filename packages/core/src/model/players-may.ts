import type { Rules } from "./rules.ts";

/** What a player may do with a command, today. Whatever is not named here is for GMs. */
export interface PlayersPart {
  /** The setting from which they may enter it for a character of their own. */
  readonly character?: Rules["playersMay"];
  /** Likewise, for the party that one of them is with. */
  readonly party?: Rules["playersMay"];
  /** The fields that they may fill in. */
  readonly fields?: readonly string[];
  /** Fields that have only one value for them, and what the command is then called. */
  readonly only?: { readonly title: string; readonly values: Readonly<Record<string, unknown>> };
  /** It takes no doing, so it can be entered for someone who is helpless or dead. */
  readonly evenIfHelpless?: true;
}

/** Whether some rules let players enter a command for a character, or for a party. The page's first script asks too. */
export function playersMay(
  rules: Pick<Rules, "playersMay">,
  part: PlayersPart | undefined,
  whom: "character" | "party",
): boolean {
  return part?.[whom] === "meals" || part?.[whom] === rules.playersMay;
}
