import { LIMITS } from "@waybread/core";
import { tooLarge, unreadable } from "../fault.ts";
import type { Findings } from "../findings.ts";
import { foundryRecruit } from "./foundry.ts";
import { initiativeRecruit } from "./improved-initiative.ts";
import type { Recruit } from "./recruit.ts";

const ENVELOPE_DEPTH = 3;

function parsedJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return unreadable(`This JSON is damaged or cut short (${(error as Error).message}). Export it again.`);
  }
}

/** Of an Improved Initiative backup, only the characters; of any other list or envelope, everything. */
function partsOf(envelope: object, { ignored }: Findings): unknown[] {
  const saved = Object.entries(envelope).filter(([key]) => /(^|\.)PersistentCharacters\./.test(key));
  if (saved.length === 0) return Object.values(envelope);
  ignored.add("The backup's creatures, encounters and settings");
  return saved.map(([, value]) => (typeof value === "string" ? parsedJson(value) : value));
}

/** The characters in another tool's export, whether it holds one, a list, or an envelope around either. */
export function recruitsInJson(json: string, findings: Findings): Recruit[] {
  const recruits: Recruit[] = [];
  const search = (value: unknown, depth: number): void => {
    if (typeof value !== "object" || value === null || depth > ENVELOPE_DEPTH) return;
    const isActor = "items" in value;
    const isBlock = "HP" in value || "StatBlock" in value;
    const recruit = (isActor && foundryRecruit(value, findings)) || (isBlock && initiativeRecruit(value, findings));
    if (!recruit) for (const part of partsOf(value, findings)) search(part, depth + 1);
    else if (recruits.push(recruit) > LIMITS.characters)
      tooLarge(`A roster can have at most ${LIMITS.characters} characters.`);
  };
  search(parsedJson(json), 0);
  findings.rows = recruits.length;
  if (recruits.length > 0) return recruits;
  return unreadable("This JSON holds no Foundry VTT (dnd5e) actor and no Improved Initiative character.");
}
