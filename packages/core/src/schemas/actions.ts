import type { adjustAction } from "../engine/adjust.ts";
import type { ENGINE_PARTS } from "../engine/rulebook.ts";
import { type MECHANICS, RULEBOOK } from "../rulebook.ts";

/** What the mechanics have under one name. */
type Parts<Name extends string> = Extract<
  (typeof ENGINE_PARTS | typeof MECHANICS)[number],
  Record<Name, unknown>
>[Name];
type MechanicsAction = Parts<"actions">[number];

/** The rulebook's actions, each with the types of its own command and event. */
export const ACTIONS = RULEBOOK.actions as readonly (MechanicsAction | ReturnType<typeof adjustAction>)[];

/** Each of the rulebook's questions, with its own types. */
export type MechanicsQuestion = Parts<"questions">[number];

type NamesIn<Fields> = Fields extends unknown ? keyof Fields : never;
type ValuesRead<Fields> = {
  [Name in NamesIn<Fields>]: Fields extends Record<Name, { read(...from: never): infer Value }> ? Value : never;
};

/** What the mechanics add to a sheet, and to the view of a party. Of their figures, only exhaustion is read by name. */
export type SheetFields = ValuesRead<Parts<"sheet">> & { exhaustion: number };
export type PartyFields = ValuesRead<Parts<"partyView">>;
