import { capitalized, commas, signed, words } from "../../model/wording.ts";
import type { Hazard } from "../hazard-definition/definition.ts";
import { END, type Exit, exitsOf, placeOf } from "../hazard-definition/exits.ts";
import { NIGHT, restAwaited, type Stage } from "../hazard-definition/stage.ts";
import { holdsText } from "../outcomes/holds.ts";
import type { Outcome } from "../outcomes/outcome.ts";
import { outcomeText } from "../outcomes/outcome.ts";
import { RESTS } from "../rests/waiting.ts";
import { saveName } from "./case.ts";

const RESULTS = ["pass", "fail", "failBy5"] as const;

function saveText({ save }: Stage): string | undefined {
  const rising = save?.rises && `(${signed(save.rises)} each time)`;
  return save && words(save.dc && `DC ${save.dc}`, rising, saveName(save), save.bonus && `at ${signed(save.bonus)}`);
}

function often(every: string): string {
  return `every ${every.replace(/^1 /, "")}`;
}

/** Why a stage is left that way, for an arrow of a diagram. */
export function exitText(stage: Stage, exit: Exit): string {
  const tally = (kind: "passes" | "fails", one: string, many: string): string => {
    const { count = 1, inARow } = stage[kind] ?? {};
    return count === 1 ? `a ${one}` : words(`${count} ${many}`, inARow && "in a row");
  };
  const texts: Record<Exit, string> = {
    first: "at once",
    each: stage.every ? `after ${stage.every}` : "at once",
    pass: "a pass",
    fail: "a failure",
    failBy5: "a failure by 5",
    passes: tally("passes", "pass", "passes"),
    fails: tally("fails", "failure", "failures"),
    lasts: stage.lasts === NIGHT ? "at night" : `after ${stage.lasts}`,
    hurt: "a wound",
    rested: "no exhaustion left",
    ...RESTS,
    done: exitsOf(stage).length > 1 ? "otherwise" : "then",
  };
  return texts[exit];
}

/** One stage in plain English, a sentence for each thing that it does. */
export function stageText({ stages }: Hazard, place: number): string {
  const stage = stages[place] as Stage;
  const { first, holds, every, each } = stage;
  const whither = (go: string): string => {
    const to = stages[placeOf(stages, place, go)];
    return to ? `on to “${to.name}”` : "it is over";
  };
  const result = (name: (typeof RESULTS)[number]): string | false => {
    const { go } = stage[name] ?? {};
    const text = commas(outcomeText(stage[name]), go && whither(go));
    return text && `on ${exitText(stage, name)}: ${text}`;
  };
  const beat = [outcomeText(each), saveText(stage)].filter(Boolean).join(", then ");
  const exits = exitsOf(stage).filter(([exit]) => !RESULTS.some((each) => each === exit));
  const sentences = [
    outcomeText(first) && `at once: ${outcomeText(first)}`,
    holds && holdsText(holds) && `while it lasts: ${holdsText(holds)}`,
    beat && (every ? `${often(every)}: ${beat}` : beat),
    ...RESULTS.map(result),
    ...exits.map(([exit, go]) => `${exitText(stage, exit)}: ${whither(go)}`),
    exitsOf(stage).length === 0 && "it holds until you end it",
  ];
  return sentences.flatMap((sentence) => (sentence ? `${capitalized(sentence)}.` : [])).join(" ");
}

/** What a hazard does to someone who fails their saves, in one sentence for a list. */
export function hazardSummary({ stages }: Hazard): string {
  const brief = (outcome?: Outcome): string => outcomeText({ ...outcome, say: undefined });
  const parts = stages.map((stage) => {
    const { first, holds, lasts, every, each, fail, pass } = stage;
    const rest = restAwaited(stage);
    const span = lasts ? (lasts === NIGHT ? "until night" : `for ${lasts}`) : rest && `until ${rest}`;
    const harm = brief(fail);
    const spared = pass?.halved ? "half" : brief(pass);
    const save =
      saveText(stage) &&
      words(saveText(stage), harm && `or ${harm}`, spared && spared !== harm && `(${spared} on a pass)`);
    const beat = commas(brief(each), save);
    const held = holdsText({ conditions: holds?.conditions, penalty: holds?.penalty });
    const does = commas(brief(first), words(held, held && span), beat && words(beat, every && often(every)));
    return does || (lasts ? `${stage.name} ${span}` : holds?.say);
  });
  const link = (place: number): string => {
    const { pass, fail } = stages[place - 1] ?? {};
    if (stages.some(({ failBy5 }) => failBy5?.go === stages[place]?.name)) return "; or, on a failure by 5, ";
    if (pass?.go !== END) return "; then ";
    return outcomeText(fail) ? "; after a failure, " : " or ";
  };
  const text = parts.reduce<string>((said, part, place) => (part ? `${said}${said && link(place)}${part}` : said), "");
  return `${capitalized(text || "it does nothing by itself")}.`;
}
