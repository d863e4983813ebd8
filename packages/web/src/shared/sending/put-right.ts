import { ABILITIES } from "@waybread/core";
import type { Change, Difference, Outcome } from "@waybread/projections";
import { label } from "../parts/wording.ts";
import { asOneEntry, type CommandInput } from "./command-input.ts";

export interface Adjustment {
  readonly sentence: string;
  readonly command: CommandInput;
}

type Gap = Pick<Difference, "figure" | "before" | "after">;
type Suggest = (gap: Gap) => [string, CommandInput] | false;

const rise = ({ before, after }: Gap): number => Number(after) - Number(before);
const isDead = (conditions: Gap["after"]): boolean => Array.isArray(conditions) && conditions.includes("dead");

const life: Suggest = ({ before, after }) =>
  isDead(before) !== isDead(after) && (isDead(after) ? ["dies", { type: "kill" }] : ["is revived", { type: "revive" }]);

function moved(
  wanted: readonly Gap["figure"][],
  command: (gap: Gap, up: boolean, size: number) => CommandInput,
): Suggest {
  return (gap) => {
    const [up, size] = [rise(gap) > 0, Math.abs(rise(gap))];
    if (!wanted.includes(gap.figure) || !size) return false;
    return [`${label(gap.figure)} ${gap.before} → ${gap.after}`, command(gap, up, size)];
  };
}

/** Each can move the figures of those after it: revival lifts scores, the hunger die sets exhaustion, CON carries hp. */
const STEPS: readonly Suggest[] = [
  life,
  moved(ABILITIES, ({ figure }, up, points) => ({
    type: up ? "restore-ability" : "damage-ability",
    ability: figure,
    points,
  })),
  moved(["negativeLevels"], (_, up, levels) => ({ type: up ? "drain-levels" : "restore-levels", levels })),
  moved(["hungerDie"], (gap) => ({ type: "adjust", hungerDie: rise(gap) })),
  moved(["exhaustion"], (gap) => ({ type: "adjust", exhaustion: rise(gap) })),
  moved(["hp"], (_, up, hp) => ({ type: up ? "heal" : "damage", hp })),
];

function gapsLeft(wanted: Change, reached: readonly Change[]): Gap[] {
  const done = reached.find(({ character }) => character === wanted.character)?.now ?? [];
  const gaps = new Map<string, Gap>(wanted.now.map((gap) => [gap.figure, gap]));
  for (const { figure, before, after } of done) {
    gaps.set(figure, { figure, before: after, after: gaps.get(figure)?.after ?? before });
  }
  return [...gaps.values()];
}

/**
 * Ordinary commands that bring today's sheets to where a correction would have left them. The page knows no rules, so
 * after each step it asks for a preview to see how far there is still to go.
 */
export async function adjustments(
  wanted: readonly Change[],
  deadToday: readonly string[],
  preview: (draft: CommandInput) => Promise<Pick<Outcome, "changes">>,
): Promise<Adjustment[]> {
  const endsAlive = ({ character, now }: Change): boolean => {
    const conditions = now.find(({ figure }) => figure === "conditions");
    return conditions ? !isDead(conditions.after) : !deadToday.includes(character);
  };
  const found: Adjustment[] = [];
  let reached: readonly Change[] = [];
  for (const step of STEPS) {
    const next = wanted
      .filter((change) => step === life || endsAlive(change))
      .flatMap((change) =>
        gapsLeft(change, reached)
          .map(step)
          .filter((suggestion) => !!suggestion)
          .map(([sentence, command]) => ({
            sentence: `${change.name}: ${sentence}`,
            command: { ...command, character: change.character },
          })),
      );
    if (next.length === 0) continue;
    found.push(...next);
    reached = (await preview(asOneEntry(found.map(({ command }) => command)))).changes;
  }
  return found;
}
