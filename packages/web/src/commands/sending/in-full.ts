import type { Outcome } from "@waybread/projections";
import { spelledOut } from "@waybread/service/meaning/spelled-out.ts";
import { whereaboutsIn } from "@waybread/service/meaning/whereabouts.ts";
import { realToday } from "../../campaign/session-words.ts";
import { cached, refresh } from "../../client/cache.ts";
import type { CommandInput } from "../offered/command-input.ts";
import { ALL_COMMANDS } from "../offered/commands.precomputed.ts";
import { afterOwnDays, type Unsaved } from "./outbox.ts";

/** This page's entries that are stored, and not yet on show. */
const unshown = new Set<Outcome>();

/** Brings the page level with one of its own entries. */
export async function showing(campaign: string, outcome: Outcome): Promise<void> {
  unshown.add(outcome);
  await refresh(campaign);
  unshown.delete(outcome);
}

function takesParty(type: string): boolean {
  const about = ALL_COMMANDS.find((each) => each.type === type);
  return !!about?.accepts.has("party") && (!about.needsCharacters || type === "join" || type === "split");
}

/** A command with all that it means. This reads the cache, since a run of presses outlasts the render that began it. */
export function inFull(campaign: string, typed: CommandInput): Pick<Unsaved, "command" | "seen"> {
  const inSight = {
    characters: cached("characters", { campaign })?.characters ?? [],
    parties: cached("parties", { campaign })?.parties ?? [],
  };
  const command = spelledOut(typed, { ...inSight, playedOn: realToday(), takesParty });
  return { command, seen: [...unshown].reduce(afterOwnDays, whereaboutsIn(inSight, command)) };
}
