import type { Outcome } from "@waybread/projections";
import { seenText, type Whereabouts } from "@waybread/service/meaning/whereabouts.ts";
import { useSyncExternalStore } from "react";
import type { Campaign } from "../../campaign/open-campaign.ts";
import { Problem, unanswered } from "../../client/request.ts";
import { store, stored, storedUnder, tellWatchers, watch } from "../../parts/stored.ts";
import { pause } from "../../parts/use-press.ts";
import type { CommandInput } from "../offered/command-input.ts";
import { post } from "./post.ts";

/** An entry that the server has not yet said yes to. */
export interface Unsaved {
  /** Its idempotency key: however often it is sent, and from however many tabs, it is stored once. */
  readonly key: string;
  readonly madeAt: number;
  readonly title: string;
  readonly command: CommandInput;
  /** Where its author saw those whom it is for. It is stored there, or held. */
  readonly seen?: readonly Whereabouts[];
  /** From the preview that was confirmed. */
  readonly basis?: string;
  /** Its author wants to see it first if it would kill. */
  readonly unlessFatal?: boolean;
  /** It has been sent at least once, so the server may have it. */
  readonly sent?: true;
  readonly cancelled?: true;
  /** Why the server said no. It stays until its author has seen that. */
  readonly refusal?: string;
  /** The refusal is only that its day has gone by, or its party has changed. */
  readonly movedOn?: true;
}

/** After this long without an answer, an entry is shown as waiting and its author can go on. */
const PATIENCE_MILLISECONDS = 2_000;
const ATTEMPT_MILLISECONDS = 15_000;
const RETRY_MILLISECONDS = 1_000;

/** Whoever ends a day and then enters something means the next day, though the page had yet to show it. */
export function afterOwnDays(seen: readonly Whereabouts[], { events }: Outcome): Whereabouts[] {
  return seen.map(({ party, day }) => {
    const ended = events.filter((event) => event.type === "day-elapsed" && event.party === party);
    return { party, day: ended.some((event) => event.day === day) ? (ended.at(-1)?.day ?? day) + 1 : day };
  });
}

/** One author's entries for one campaign: kept from before they are sent until they are answered, and sent in order. */
export class Outbox {
  /** Called when an entry is stored after its author has gone on. */
  onSavedLate: (outcome: Outcome) => void = () => {};
  /** Each entry is stored under a name of its own, so that two tabs never overwrite each other's. */
  readonly #prefix: string;
  /** Entries whose author is still waiting for the answer. */
  readonly #awaited = new Map<string, (answer: Outcome | Problem) => void>();
  #isSending = false;

  constructor(private readonly campaign: Pick<Campaign, "id" | "me">) {
    this.#prefix = `outbox:${campaign.id}:${campaign.me.id}:`;
    watch(() => void this.#sendAll());
    void this.#sendAll();
  }

  /** Those to show as waiting or refused. */
  get shown(): Unsaved[] {
    return this.#all().filter(({ key, cancelled }) => !cancelled && !this.#awaited.has(key));
  }

  /** Throws a refusal that comes in time. One that comes later is shown with the entry. */
  async add(entry: Omit<Unsaved, "madeAt">): Promise<Outcome | "waiting"> {
    const isBehindOthers = this.shown.some(isWaiting);
    const answered = new Promise<Outcome | Problem>((resolve) => this.#awaited.set(entry.key, resolve));
    this.#put({ ...entry, madeAt: Math.max(Date.now(), (this.#all().at(-1)?.madeAt ?? 0) + 1) });
    const answer = await Promise.race([answered, pause(isBehindOthers ? 0 : PATIENCE_MILLISECONDS)]);
    this.#awaited.delete(entry.key);
    tellWatchers();
    if (answer instanceof Problem) throw answer;
    return answer ?? "waiting";
  }

  /** If the server turns out to have stored it after all, it is undone. */
  cancel(key: string): void {
    const entry = stored<Unsaved>(this.#prefix + key);
    if (entry?.sent && !entry.refusal) this.#put({ ...entry, cancelled: true });
    else store(this.#prefix + key, undefined);
  }

  /** Oldest first. */
  #all(): Unsaved[] {
    return storedUnder<Unsaved>(this.#prefix).sort((one, other) => one.madeAt - other.madeAt);
  }

  #put(entry: Unsaved): void {
    store(this.#prefix + entry.key, entry);
  }

  async #sendAll(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    for (let entry = this.#next(); entry; entry = this.#next()) {
      if (!entry.sent) this.#put({ ...entry, sent: true });
      const answer = await this.#attempt(entry);
      if (answer instanceof Problem && (unanswered(answer) || answer.status === 429)) await pause(RETRY_MILLISECONDS);
      else this.#settle(entry.key, answer);
    }
    this.#isSending = false;
  }

  #next(): Unsaved | undefined {
    return this.#all().find(({ refusal }) => !refusal);
  }

  #attempt({ key, command, seen = [], basis, cancelled, unlessFatal }: Unsaved): Promise<Outcome | Problem> {
    // Under a basis that no preview gave, the server stores nothing, but still answers for a key that it has stored.
    const query = { basis: cancelled && this.campaign.me.role === "gm" ? "cancelled" : basis, unlessFatal, key };
    const signal = AbortSignal.timeout(ATTEMPT_MILLISECONDS);
    return post(this.campaign.id, command, { ...query, seen: seenText(seen) }, signal).catch(
      (problem: Problem) => problem,
    );
  }

  #settle(key: string, answer: Outcome | Problem): void {
    // It may have been cancelled meanwhile, or settled by another tab.
    const entry = stored<Unsaved>(this.#prefix + key);
    const tellAuthor = this.#awaited.get(key);
    store(this.#prefix + key, undefined);
    if (!(answer instanceof Problem)) {
      for (const later of this.#all().filter(isWaiting)) {
        this.#put({ ...later, seen: afterOwnDays(later.seen ?? [], answer) });
      }
    }
    if (tellAuthor) tellAuthor(answer);
    else if (answer instanceof Problem) {
      const { message: refusal, body } = answer;
      if (entry && !entry.cancelled) {
        this.#put({ ...entry, refusal, movedOn: body.movedOn });
        if (body.fatal) this.#holdTheRest("An entry before it is held.");
      }
    } else if (entry?.cancelled) {
      const command = { type: "undo", entry: answer.entry } as const;
      this.#put({ key: `${key}-undo`, madeAt: entry.madeAt, title: `Undo: ${entry.title}`, command });
    } else {
      const death = answer.changes.find(({ kind }) => kind === "death");
      const isMeant = entry?.basis || entry?.command.type === "kill";
      if (death && !isMeant) this.#holdTheRest(`${death.name} has died since this was entered.`);
      else if (answer.stopped && this.#next()?.command.type.startsWith("pass-")) this.#holdTheRest(answer.stopped);
      this.onSavedLate(answer);
    }
  }

  /** They were entered by someone who had not heard of a death or a stop, and who may now want something else. */
  #holdTheRest(refusal: string): void {
    for (const later of this.#all().filter(isWaiting)) this.#put({ ...later, refusal });
  }
}

export function isWaiting({ cancelled, refusal }: Unsaved): boolean {
  return !cancelled && !refusal;
}

const outboxes = new Map<string, Outbox>();

/** An outbox outlasts its screen, so that it goes on sending while another campaign is open. */
export function outboxOf(campaign: Campaign): Outbox {
  const name = `${campaign.id}:${campaign.me.id}`;
  const outbox = outboxes.get(name) ?? new Outbox(campaign);
  outboxes.set(name, outbox);
  return outbox;
}

export function useUnsaved(outbox: Outbox): Unsaved[] {
  useSyncExternalStore(watch, () => JSON.stringify(outbox.shown));
  return outbox.shown;
}
