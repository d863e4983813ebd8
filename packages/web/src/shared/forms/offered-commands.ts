import { type About, COMMANDS, type CommandType } from "@waybread/core";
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
  "type id character characters party into day before from dice cascade note stopOnCollapse awake".split(" "),
);
/** These are reached from a line of the journal, or from the settings. */
const ELSEWHERE: readonly CommandType[] = [
  "batch",
  "amend",
  "reveal",
  "hide",
  "set-rules",
  "mend-rules",
  "set-calendar",
  "define-hazard",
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

type Offering = Pick<CampaignView, "commands" | "features">;

/** Every card asks, on every render. */
const offeredIn = new WeakMap<Offering, readonly OfferedCommand[]>();

/** The commands that a campaign's rules give a meaning to, commonest first, with only the fields that they can read. */
export function offeredCommands(campaign: Offering): readonly OfferedCommand[] {
  const rank = ({ type }: OfferedCommand): number => COMMONEST.indexOf(type) + 1 || COMMONEST.length + 1;
  const isInUse = (feature: string | undefined): boolean => !feature || campaign.features.includes(feature);
  const offered =
    offeredIn.get(campaign) ??
    ALL.filter(({ type }) => campaign.commands.includes(type))
      .map((command) => ({
        ...command,
        fields: command.fields.filter(({ name }) => isInUse(command.fieldFeatures?.[name])),
      }))
      .sort((one, other) => rank(one) - rank(other));
  offeredIn.set(campaign, offered);
  return offered;
}

export function offeredCommand(campaign: CampaignView, type: CommandType): OfferedCommand | undefined {
  return offeredCommands(campaign).find((action) => action.type === type);
}

/** 5th edition's own poisons are a save, damage and a condition, so its GMs are offered that first. */
export function poisonsAreHazards({ rules }: CampaignView): boolean {
  return rules.preset.startsWith("5e");
}
