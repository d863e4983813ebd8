import * as z from "zod";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Finding, Readings } from "../../engine/sheet-reader.ts";
import type { Character } from "../../model/character.ts";
import type { AnyEvent } from "../../model/event.ts";
import { decimal, labelled, whole } from "../../model/fields.ts";
import type { Provision } from "../../model/party.ts";
import { commas, phrases, signed, words } from "../../model/wording.ts";
import type { AfflictionName } from "../afflictions/affliction.ts";
import { afflictionName } from "../afflictions/affliction.ts";
import { say } from "./outcome.ts";

const conditions = z.array(afflictionName).max(afflictionName.options.length).optional();
const recovery = z.enum(["hp", "abilities", "exhaustion"]);
const multiplier = decimal(0, 100).optional();

export const holdsSchema = z.strictObject({
  conditions: labelled(conditions, "Conditions"),
  penalty: labelled(whole(-100, 0).optional(), "Penalty on all rolls"),
  blocks: labelled(z.array(recovery).max(3).optional(), "Rest does not mend"),
  untilHurt: labelled(conditions, "Ended by a wound"),
  needs: labelled(z.strictObject({ food: multiplier, water: multiplier }).optional(), "Needs", "Multipliers"),
  say: labelled(say, "Reminder on the sheet"),
});
/** What is true of someone for as long as something lasts. */
export type Holds = z.output<typeof holdsSchema>;

const BLOCKED = { hp: "hit points", abilities: "ability scores", exhaustion: "exhaustion" };

export function holdsText({ conditions = [], penalty, blocks = [], untilHurt = [], needs = {}, say }: Holds): string {
  return commas(
    ...conditions.map((condition) => words(condition, untilHurt.includes(condition) && "until wounded")),
    penalty && `${signed(penalty)} on all rolls`,
    blocks.length > 0 && `rest does not mend ${blocks.map((each) => BLOCKED[each]).join(" or ")}`,
    ...Object.entries(needs).map(([provision, factor]) => `needs ${factor} times the ${provision}`),
    say && `“${say}”`,
  );
}

/** Of its `untilHurt`. */
export function faultOfHolds({ conditions, untilHurt }: Holds = {}): string | false {
  const stray = untilHurt?.find((condition) => !conditions?.includes(condition));
  return stray !== undefined && `does not hold "${stray}", so no wound can end that`;
}

type Breakable = { readonly wasHurt: boolean };

/** Things of one kind that can hold something on a character, such as their hazards. */
interface Holders<Holder> {
  on(character: Character): readonly Holder[];
  holdsOf(holder: Holder, character: Character): Holds | undefined;
  nameOf(holder: Holder): string;
  /** What lies behind a condition that it holds. */
  groundsOf(holder: Holder): Pick<Finding, "origins" | "figure">;
  /** For how many seconds its need is known to last. */
  needLasts(holder: Holder, provision: Provision): number;
  /** What to do in place of a cure. */
  readonly remedy: string;
}

export function conditionsIn({ conditions = [], untilHurt = [] }: Holds = {}, wasHurt = false): AfflictionName[] {
  return wasHurt ? conditions.filter((condition) => !untilHurt.includes(condition)) : conditions;
}

const NONE: readonly never[] = [];

/** The part of a mechanic that puts what they hold on the sheet. */
export function holding<Holder extends Breakable>(holders: Holders<Holder>): Readings & Pick<Mechanic, "forbid"> {
  const { on, holdsOf, nameOf, groundsOf, needLasts, remedy } = holders;
  function from<Item>(character: Character, read: (holds: Holds, holder: Holder) => readonly Item[]): readonly Item[] {
    let items: readonly Item[] = NONE;
    for (const holder of on(character)) {
      const holds = holdsOf(holder, character);
      if (holds) items = items.concat(read(holds, holder));
    }
    return items;
  }
  const findings = (character: Character): readonly Finding[] =>
    from(character, (holds, each) =>
      conditionsIn(holds, each.wasHurt).map((condition) => ({ condition, reason: nameOf(each), ...groundsOf(each) })),
    );
  return {
    penalties: (character) =>
      from(character, ({ penalty }, each) => (penalty ? [{ label: nameOf(each), amount: penalty }] : NONE)),
    findings,
    blocks: (character, recovery) =>
      from(character, ({ blocks }, each) =>
        blocks?.some((one) => one === recovery) ? [`with ${nameOf(each)}`] : NONE,
      )[0],
    needFactor: (character, provision) =>
      on(character).reduce((factor, each) => factor * (holdsOf(each, character)?.needs?.[provision] ?? 1), 1),
    needsAhead: (character, provision) =>
      from(character, ({ needs }, each) =>
        needs?.[provision] === undefined ? NONE : [{ factor: needs[provision], seconds: needLasts(each, provision) }],
      ),
    reminders: (character) => from(character, ({ say }, each) => phrases(say && `${nameOf(each)}: ${say}`)),
    forbid(who, event) {
      if (event.type !== "cured") return undefined;
      const { condition } = event as AnyEvent & { condition: AfflictionName };
      const held = findings(who.state).find((each) => each.condition === condition);
      return held && `${who.name} is ${condition} from ${held.reason}. ${remedy}`;
    },
  };
}
