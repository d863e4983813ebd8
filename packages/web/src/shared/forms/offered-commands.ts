import { type About, COMMANDS, type CommandType, FIELD_NEEDS } from "@waybread/core";
import type { CampaignView } from "@waybread/projections";
import { type Field, fieldsOf } from "./fields.ts";

/** A command, as the page offers it. */
export interface OfferedCommand extends Omit<About, "example"> {
  readonly type: CommandType;
  /** Its own fields: not whom it is for, nor when. */
  readonly fields: readonly Field[];
  /** Every field that the command accepts. */
  readonly accepts: ReadonlySet<string>;
  readonly needsCharacters: boolean;
}

/** The page fills these in itself, or has a control of its own for them. */
const FILLED_BY_THE_PAGE = new Set(
  "type id character characters party into day before from dice cascade note".split(" "),
);
/** These are reached from a line of the journal, or from the settings. */
const ELSEWHERE: readonly CommandType[] = [
  "batch",
  "amend",
  "reveal",
  "hide",
  "set-rules",
  "set-calendar",
  "undo",
  "redo",
];
const CHARACTERS_OPTIONAL: readonly CommandType[] = ["note", "set-orders", "form-party"];
/** What a GM does most to a character, and so finds first. */
export const EVERYDAY: readonly string[] = ["damage", "heal", "eat", "drink", "expose"];
const COMMONEST: readonly string[] = [...EVERYDAY, "note", "poison", "afflict", "cure"];

const ALL: readonly OfferedCommand[] = COMMANDS.filter(({ shape }) => !ELSEWHERE.includes(shape.type.value)).map(
  (schema) => {
    const about = schema.meta() as unknown as About;
    const type = schema.shape.type.value;
    const accepts = new Set(Object.keys(schema.shape));
    const ownDay = type === "undo-day" || type === "rewind";
    const fields = fieldsOf(schema).filter(({ name }) => !FILLED_BY_THE_PAGE.has(name) || (ownDay && name === "day"));
    const needsCharacters = accepts.has("characters") && !CHARACTERS_OPTIONAL.includes(type);
    return { ...about, type, fields, accepts, needsCharacters };
  },
);

/** The actions that a campaign's rules give a meaning to, with only the fields that they can read. */
export function offeredCommands({ commands, features }: Pick<CampaignView, "commands" | "features">): OfferedCommand[] {
  const rank = ({ type }: OfferedCommand): number => COMMONEST.indexOf(type) + 1 || COMMONEST.length + 1;
  return ALL.filter(({ type }) => commands.includes(type))
    .map((action) => ({
      ...action,
      fields: action.fields.filter(({ name }) => {
        const feature = action.type === "eat" && name === "quality" ? "hunger-die" : FIELD_NEEDS[name];
        return !feature || features.includes(feature);
      }),
    }))
    .sort((one, other) => rank(one) - rank(other));
}

export function offeredCommand(campaign: CampaignView, type: CommandType): OfferedCommand | undefined {
  return offeredCommands(campaign).find((action) => action.type === type);
}

/** 5th edition's own poisons are damage and a condition, so its GMs are offered that first. */
export function prefersPlainPoison({ rules }: CampaignView): boolean {
  return rules.preset.startsWith("5e");
}
