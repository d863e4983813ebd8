// What the conditions that only the table can apply mean in each game. docs/licences.md has the notices.
import type { Character } from "../../model/character.ts";
import type { ConditionName } from "../../model/conditions/condition.ts";
import type { PresetName } from "../../model/rules.ts";
import { capitalized } from "../../model/wording.ts";

type Meanings = Readonly<Partial<Record<ConditionName, string>>>;

const OLD_SCHOOL: Meanings = {
  paralyzed: "aware but helpless, and cannot move, speak or cast",
  incapacitated: "cannot fight, cast or take any other action",
  blinded: "−4 to hit, and easier to hit",
  deafened: "hears nothing, and is easier to surprise",
  charmed: "takes the charmer for a trusted friend",
  frightened: "runs from the cause, and fights only if cornered",
  diseased: "ill, with whatever the disease itself does",
};

const THIRD: Meanings = {
  ...OLD_SCHOOL,
  paralyzed: "helpless, with STR and DEX as good as 0, and only mental actions",
  blinded: "−2 AC and no DEX bonus to it, half speed, and half of their hits miss",
  deafened: "−4 on initiative, fails Listen checks, and 1 spoken spell in 5 is lost",
  frightened: "flees if they can, with −2 on attacks, saves and checks",
};

const FIFTH: Meanings = {
  ...OLD_SCHOOL,
  paralyzed:
    "cannot act, move or speak, and fails STR and DEX saves; attackers have advantage, and a hit from 5 ft is critical",
  incapacitated: "no actions or reactions",
  blinded: "fails checks that need sight, and attacks at disadvantage; attackers have advantage",
  deafened: "fails checks that need hearing",
  charmed: "cannot attack the charmer, who has advantage on social checks with them",
  frightened: "disadvantage on checks and attacks while the cause is in sight, and will not go nearer to it",
};

const MEANINGS: Readonly<Record<PresetName, Meanings>> = {
  adnd: OLD_SCHOOL,
  basic: OLD_SCHOOL,
  bx: { ...OLD_SCHOOL, blinded: "cannot attack" },
  "3e": THIRD,
  "5e": FIFTH,
  "5e-2024": {
    ...FIFTH,
    incapacitated: "no actions, bonus actions, reactions, speech or concentration, and disadvantage on initiative",
  },
};

/** A line for each such condition that they have. */
export function conditionMeanings({ condition, rules }: Character): string[] {
  const meanings = MEANINGS[rules.preset];
  return condition.found.flatMap((name) => (meanings[name] ? `${capitalized(name)}: ${meanings[name]}` : []));
}
