import type * as z from "zod";
import type { Character } from "../model/character.ts";
import type { AnyEvent } from "../model/event.ts";
import type { Meal } from "../model/meal.ts";
import type { Party, Provision } from "../model/party.ts";
import type { Rules } from "../model/rules.ts";
import type { EngineEventOf } from "./events.ts";

/** Everything that identifies a die, so that replay finds the same one again. */
export type DieKey = Pick<
  EngineEventOf<"rolled">,
  "day" | "character" | "party" | "cause" | "poison" | "beat" | "purpose" | "sides" | "ordinal"
>;

/** Two dice are the same if they have the same name. */
export function dieName(key: DieKey): string {
  const { day, character, party = "", cause, poison = "", beat = poison, purpose, sides, ordinal } = key;
  return `${day} ${character ?? `@${party}`} ${cause} ${beat} ${sides} ${ordinal} ${purpose}`;
}

/** A die as the rules ask for it. */
export interface AskedDie extends DieKey {
  /** For a table that rolls it. It is not stored. */
  readonly remark?: string;
  /** It all but surely comes, whatever the dice before it show, so a table can roll it with them. */
  readonly isForeseen?: boolean | undefined;
  /** Players never see it. */
  readonly forGms?: true | undefined;
  /** Of a die that the whole world shares: what it is drawn for, and the party that has come to it. */
  readonly shared?: { readonly name: string; readonly party: string };
}

/** What a rule did and why. The day report, a "why?" and a preview are all views of these. */
export interface RuleEffect<Event = AnyEvent> {
  readonly day: number;
  readonly rule: string;
  readonly reason: string;
  /** The event being played; nothing at the end of a day in town. */
  readonly event: Event | undefined;
  /** The earlier event behind it. */
  readonly cause: string | undefined;
  readonly rolls: readonly string[];
  readonly before: Character;
  readonly after: Character;
  /** It has a line in the journal even if nothing on the sheet has changed. */
  readonly told?: true;
}

/** What the rules tell the table besides what they do to a sheet: a torch burns out, a reminder falls due. */
export interface Report {
  readonly text: string;
  /** The earlier event behind it. If that is secret, so is this. */
  readonly cause?: string | undefined;
  /** Only GMs are told. */
  readonly secret?: true;
  /** Whom it is about, if one of their effects says the same in the journal. */
  readonly character?: string;
  /** It comes with the end of a day, and belongs to the next. */
  readonly atDawn?: true;
  /** It says why its event changes nothing, though that was no reason to refuse it. */
  readonly noEffect?: true;
  /** It needs the GM, so time stops for it: if the command says `stop`, or whatever it says. */
  readonly stops?: "if-asked" | "always";
}

/** Gives the standing events of an action, oldest first. */
export type Entered = <Event>(action: {
  readonly eventType: string;
  readonly event?: z.ZodType<Event>;
}) => readonly Event[];

/** What an event has defined or removed, under the id that it first had. */
export type Held = Pick<AnyEvent, "id" | "type">;

/** Just before an event, or else before or after all the events of its day. */
export type TimeOfDay = AnyEvent | "dawn" | "now";

/** Why an event has no effect. */
export interface Flag {
  /**
   * - `impossible`: it stays, without effect, until its cause is undone.
   * - `stranded`: it has no character, party or date.
   * - `clash`: it repeats something that can happen only once.
   */
  readonly kind: "impossible" | "stranded" | "clash";
  readonly reason: string;
}

/** What became of an event when it was played. */
export interface Verdict {
  readonly party?: string | null;
  readonly flag?: Flag;
  /** The size of a meal, in thousandths. */
  readonly amount?: number;
  readonly reports?: readonly Report[];
  /** The party on either side of an event whose action asks for that, since a checkpoint has only the day's end. */
  readonly recorded?: { readonly before: Party; readonly after: Party };
}

/** All that playing a day needs from outside itself, and all that it reports. */
export interface DayLog {
  /** The last day that a party has ended; 0 if none. */
  lastEnded(party: string): number;
  hasEnded(party: string, day: number): boolean;
  /** The last day to which an event takes a character's clock in town; 0 if none. */
  lastArrival(character: string): number;
  rulesOn(character: string, day: number): Rules;
  /** Whether anything has been defined for parties, or for characters. */
  hasDefinitions(holder: "party" | "character"): boolean;
  /** The events that have defined or removed something for one of them, by that time of a day. */
  definitionsFor(holder: "party" | "character", id: string, day: number, when: TimeOfDay): readonly Held[];
  seasonOn(day: number): string | undefined;
  revisionOn(party: string, day: number): number;

  /** `target` is the face that a save needs. */
  roll(
    key: AskedDie,
    target: number | undefined,
    during: AnyEvent | undefined,
  ): { readonly face: number; readonly id?: string };
  /** What stands at a day's end: a served meal, the GM's amendment of one, or the GM's word that it was skipped. */
  meal(character: string, provision: Provision, day: number): Meal | "skipped" | undefined;

  /** Present while history is being made, not just read: is told what the orders give each member, even if 0. */
  readonly serve:
    | ((character: string, provision: Provision, day: number, amount: number, found: boolean) => void)
    | undefined;

  /** Is told who is with a party as an event for all of it is played. */
  meetsWholeParty?(event: AnyEvent, living: () => Character[]): void;
  judged(event: AnyEvent, verdict: Verdict): void;
  /** Something that runs its course has come to another beat. Whoever is making history may refuse too many. */
  beaten?(): void;
  /** Someone has collapsed, died or recovered, of which the day's end may show no trace. */
  turned?(character: string, day: number): void;
  /** Where to put the effects of an event, if they are wanted. */
  effectsOf(event: AnyEvent | undefined): RuleEffect[] | undefined;
}
