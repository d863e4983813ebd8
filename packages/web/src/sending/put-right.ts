import { ABILITIES, counted } from "@waybread/core";
import type { Change, Difference, Outcome } from "@waybread/projections";
import { label } from "../parts/wording.ts";
import { asOneEntry, type Draft } from "./draft.ts";

export interface Remedy {
  readonly sentence: string;
  readonly command: Draft;
}

type Gap = Pick<Difference, "figure" | "before" | "after">;
type Suggest = (gap: Gap) => [string, Draft] | false;

const rise = ({ before, after }: Gap): number => Number(after) - Number(before);
const isDead = (conditions: Gap["after"]): boolean => Array.isArray(conditions) && conditions.includes("dead");

const life: Suggest = ({ before, after }) =>
  isDead(before) !== isDead(after) && (isDead(after) ? ["dies", { type: "kill" }] : ["is revived", { type: "revive" }]);

const scores: Suggest = (gap) => {
  const { figure } = gap;
  const [up, size] = [rise(gap) > 0, Math.abs(rise(gap))];
  if (!size) return false;
  if (ABILITIES.some((ability) => ability === figure)) {
    const type = up ? "restore-ability" : "damage-ability";
    return [`${up ? "regains" : "loses"} ${size} ${label(figure)}`, { type, ability: figure, points: size }];
  }
  const sentence = `has ${label(figure).toLowerCase()} ${up ? "raised" : "lowered"} by ${size}`;
  if (figure === "negativeLevels") return [sentence, { type: up ? "drain-levels" : "restore-levels", levels: size }];
  return (figure === "exhaustion" || figure === "hungerDie") && [sentence, { type: "adjust", [figure]: rise(gap) }];
};

const only =
  (wanted: boolean, suggest: Suggest): Suggest =>
  (gap) =>
    (gap.figure === "exhaustion") === wanted && suggest(gap);

const hitPoints: Suggest = (gap) => {
  const hp = Math.abs(rise(gap));
  if (gap.figure !== "hp" || hp === 0) return false;
  const [verb, type] = rise(gap) > 0 ? (["regains", "heal"] as const) : (["loses", "damage"] as const);
  return [`${verb} ${counted(hp, "hit point")}`, { type, hp }];
};

/** Each can move the figures of those after it: revival lifts scores, the hunger die sets exhaustion, CON carries hp. */
const STEPS: readonly Suggest[] = [life, only(false, scores), only(true, scores), hitPoints];

function gapsLeft(wanted: Change, reached: readonly Change[]): Gap[] {
  const moved = reached.find(({ character }) => character === wanted.character)?.now ?? [];
  const gaps = new Map<string, Gap>(wanted.now.map((gap) => [gap.figure, gap]));
  for (const { figure, before, after } of moved) {
    gaps.set(figure, { figure, before: after, after: gaps.get(figure)?.after ?? before });
  }
  return [...gaps.values()];
}

/**
 * Ordinary commands that bring today's sheets to where a correction would have left them. The page knows no rules, so
 * after each step it asks for a preview to see how far there is still to go.
 */
export async function remedies(
  wanted: readonly Change[],
  preview: (draft: Draft) => Promise<Pick<Outcome, "changes">>,
): Promise<Remedy[]> {
  const found: Remedy[] = [];
  let reached: readonly Change[] = [];
  for (const step of STEPS) {
    const next = wanted.flatMap((change) =>
      gapsLeft(change, reached)
        .filter((gap) => step === life || !change.now.some(({ after }) => isDead(after)) || !gap)
        .map(step)
        .filter((suggestion) => !!suggestion)
        .map(([sentence, command]) => ({
          sentence: `${change.name} ${sentence}`,
          command: { ...command, character: change.character },
        })),
    );
    if (next.length === 0) continue;
    found.push(...next);
    reached = (await preview(asOneEntry(found.map(({ command }) => command)))).changes;
  }
  return found;
}
