// What the page knows of this device's copies at once, before any worker has started.
import type { Caller } from "@waybread/projections";
import type { Question } from "@waybread/service/away/deciding-again.ts";
import { dequal } from "dequal/lite";
import { useSyncExternalStore } from "react";
import { store, stored, storedUnder, tellWatchers, watch } from "../../parts/stored.ts";

const PREFIX = "copy:";
const SWITCHED_OFF = "keeps no copies";

/** What every tab knows of a copy. */
export interface Kept {
  readonly id: string;
  readonly name: string;
  readonly me: Caller;
  readonly copy: "fetching" | "ready" | "too-large";
  readonly waiting: number;
}

/** How this tab last found the server. */
export interface Contact {
  readonly server?: "silent" | "upgraded" | undefined;
  /** Why this GM may no longer have the campaign. */
  readonly shutOut?: Error | undefined;
  /** Why the copy cannot be brought level, such as a full disk. */
  readonly failure?: string | undefined;
  readonly question?: Question | undefined;
}

const contacts = new Map<string, Contact>();

/** Renders again whenever anything here changes. */
export function useCopies(): void {
  useSyncExternalStore(watch, () => JSON.stringify([allKept(), keepsCopies(), ...contacts]));
}

export function kept(campaign: string): Kept | undefined {
  return stored(PREFIX + campaign);
}

export function allKept(): Kept[] {
  return storedUnder(PREFIX);
}

export function keep(copy: Kept): void {
  if (!dequal(copy, kept(copy.id))) store(PREFIX + copy.id, copy);
}

export function contactWith(campaign: string): Contact {
  return contacts.get(campaign) ?? {};
}

export function noteContact(campaign: string, contact: Contact): void {
  if (JSON.stringify(contact) === JSON.stringify(contactWith(campaign))) return;
  contacts.set(campaign, contact);
  tellWatchers();
}

/** Whether the page reads from the copy, and decides on it. */
export function isAway(campaign: string): boolean {
  const copy = kept(campaign);
  return copy?.copy === "ready" && (copy.waiting > 0 || contactWith(campaign).server === "silent");
}

/** Every tab that has its database open lets go of it. */
export async function erase(campaign: string): Promise<void> {
  await new Promise((onsuccess, onerror) =>
    Object.assign(indexedDB.deleteDatabase(`waybread-copy:${campaign}`), { onsuccess, onerror }),
  );
  contacts.delete(campaign);
  store(PREFIX + campaign, undefined);
}

export function keepsCopies(): boolean {
  return localStorage.getItem(SWITCHED_OFF) === null;
}

export function switchCopies(isOn: boolean): void {
  store(SWITCHED_OFF, isOn ? undefined : true);
}

export function entriesText(count: number): string {
  return count === 1 ? "1 entry" : `${count} entries`;
}
