import { CONDITIONS } from "@waybread/core";
import * as z from "zod";

const text = z.string();
const number = z.number();

export const sessionView = z.object({
  id: text,
  number,
  title: text.nullable(),
  gm: text,
  playedOn: text.describe("The real date"),
  party: text,
  fromDay: number,
  toDay: number.nullable().describe("null while it is running"),
  characters: z.array(text).describe("Who went"),
  event: text.describe("Its start, to amend or undo"),
});
export type SessionView = z.output<typeof sessionView>;

export const sessionsView = z.object({
  sessions: z.array(sessionView).describe("The latest ones, in the order in which they were played"),
  next: text.nullable().describe("The cursor of the page before them"),
});
export type Sessions = z.output<typeof sessionsView>;

export const rosterRow = z.object({
  id: text,
  name: text,
  player: text.nullable(),
  class: text.nullable(),
  level: number,
  state: text.describe("Well, Dead, Retired, or what ails them"),
  stateDay: number.describe("The day of that state: in town, the day asked for, unless the days until then need dice"),
  condition: z.enum(CONDITIONS),
  retired: z.boolean(),
  party: text.nullable(),
  partyName: text.nullable(),
  day: number.describe("The day that they are living"),
  date: text.nullable(),
  freeFrom: number.nullable().describe("The first day on which they can set out; null if away, retired or dead"),
  lastSession: sessionView.pick({ id: true, number: true, playedOn: true, party: true }).nullable(),
});
export type RosterRow = z.output<typeof rosterRow>;

export const storesView = z.object({
  supplies: z.object({ pounds: number, pints: number }),
  items: z.record(text, number),
  text: text.describe("The same in words; empty if there is nothing"),
});
export type StoresView = z.output<typeof storesView>;

const recapLine = z.object({ text, isNote: z.boolean().optional(), remark: text.optional() });
export type RecapLine = z.output<typeof recapLine>;

/** A session as a player would want to read it. */
export const recapView = z.object({
  id: text,
  number,
  title: text.optional(),
  party: text,
  gm: text,
  when: text,
  went: z.array(z.object({ name: text, player: text.optional() })),
  days: z.array(z.object({ heading: text, lines: z.array(recapLine) })),
  standing: z.array(z.object({ name: text, text })).describe("How each was at the end"),
  left: z.array(text).describe("What was brought home, or is still carried"),
});
export type Recap = z.output<typeof recapView>;
