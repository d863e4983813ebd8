import * as z from "zod";
import { note, type Shaped, shaped } from "./command.ts";
import { dayNumber, id } from "./fields.ts";

/** The `cause` of a die that is rolled at a day's end. */
export const DAYS_END = "day";

/**
 * Fields that every event has. `amends` and `before` hold the id that an event had when it was first entered.
 * An event that is moved to another day is entered there anew, and `movedFrom` holds the id that it first had.
 * `downtime` marks one that was entered for someone in town, on a later day than they came home.
 */
export const anyEvent = {
  id,
  day: dayNumber,
  note,
  amends: id.optional(),
  before: id.optional(),
  movedFrom: id.optional(),
  downtime: z.literal(true).optional(),
};

/**
 * Marks the events of a command for a whole party, which each hold only for someone who is then with it. `first` is the
 * id of the first of them. One is `added` by the ledger, for someone whom a correction has put there. An amount
 * such as "1 day" is kept as it was `typed`, since it comes to another number for them.
 */
export const wholeParty = z
  .strictObject({ party: id, first: id, added: z.literal(true).optional(), typed: z.record(id, z.string()).optional() })
  .optional();

export function wholePartyIn(event: AnyEvent): z.output<typeof wholeParty> {
  return (event as { wholeParty?: z.output<typeof wholeParty> }).wholeParty;
}

/** An event of any type. */
export interface AnyEvent extends Readonly<z.output<z.ZodObject<typeof anyEvent>>> {
  readonly type: string;
}

export function event<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): Shaped<Type, Fields & typeof anyEvent> {
  return shaped(type, { ...anyEvent, ...fields });
}

/** The id that an event had when it was first entered. Dice and places are tied to it, so amendments keep them. */
export function originOf(event: Pick<AnyEvent, "id" | "amends">): string {
  return event.amends ?? event.id;
}

/** An origin for one of the many things that an event brings about, as each day's roll on a table. */
export function occasionOf(origin: string, ...moment: readonly (string | number)[]): string {
  return [origin, ...moment].join("_");
}

/** The id of the event that an origin goes back to. */
export function eventBehind(origin: string): string {
  const end = origin.indexOf("_");
  return end < 0 ? origin : origin.slice(0, end);
}

/** The character that an event is about. */
export function characterIn(event: AnyEvent): string | undefined {
  return (event as { character?: string }).character;
}

/** The party that an event names. */
export function partyIn(event: AnyEvent): string | undefined {
  return (event as { party?: string | null }).party ?? undefined;
}

/** Whether an event takes its character's clock to its day, if they have been waiting in town. */
export function endsDowntime({ type, downtime }: AnyEvent): boolean {
  return type === "joined" || downtime === true;
}
