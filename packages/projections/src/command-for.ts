import { COMMAND_BY_TYPE, type CommandType, type EventType, RULEBOOK, type Values } from "@waybread/core";

/** A command, and what it asks for where that is not simply the event's fields. */
type Source = readonly [command: CommandType, renamed?: (fields: Values) => Values];

const SOURCES: { readonly [Type in EventType]?: Source } = {
  ...Object.fromEntries(RULEBOOK.actions.map(({ eventType, commandType }) => [eventType, [commandType]])),
  "character-added": ["add-character", ({ character }) => ({ id: character })],
  "party-formed": ["form-party", ({ party }) => ({ id: party })],
  "party-split": ["split", ({ into }) => ({ id: into })],
  "parties-merged": ["merge"],
  joined: ["join"],
  "orders-set": ["set-orders"],
  noted: ["note"],
  "item-defined": ["define-item", ({ item }) => ({ id: item })],
  ...Object.fromEntries(
    RULEBOOK.definitions.flatMap(({ remove, field = "" }) =>
      remove ? [[remove.eventType, [remove.commandType, ({ name }: Values) => ({ [field]: name })]]] : [],
    ),
  ),
  "day-elapsed": ["pass-days", () => ({ days: 1 })],
  "hours-elapsed": ["pass-hours"],
  "turns-elapsed": ["pass-turns"],
  "minutes-elapsed": ["pass-minutes"],
  "round-elapsed": ["pass-rounds", () => ({ rounds: 1 })],
};

/**
 * The command that enters an event with these fields, for an amendment or a log. Whatever the command does not take
 * is left out, since deciding works it out again.
 */
export function commandFor(type: EventType, fields: Values): (Values & { readonly type: CommandType }) | undefined {
  const [command, renamed] = SOURCES[type] ?? [];
  if (!command) return undefined;
  const shape = COMMAND_BY_TYPE.get(command)?.shape ?? {};
  const asked = Object.entries({ ...fields, ...renamed?.(fields) }).filter(([field]) => field in shape);
  return { ...Object.fromEntries(asked), type: command };
}
