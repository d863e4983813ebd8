import type { NewCampaign } from "@waybread/core";
import { type Caller, campaignName, type History, idFor, OWNER, Refusal, startCampaign } from "@waybread/projections";
import { afterIdling } from "#platform";
import { FORMAT } from "../store/format.ts";
import { newerFormat, type Store } from "../store/store.ts";
import { Aggregate } from "./aggregate.ts";
import { Chain, START } from "./chain.ts";
import type { CheckpointCache } from "./checkpoint-cache.ts";
import { contextAfter } from "./command-context.ts";
import { Ledger } from "./ledger.ts";
import { randomHex } from "./random.ts";

const CATALOG = "catalog";
const IDLE_MS = 30 * 60_000;
const DAY_MS = 24 * 3_600_000;

/** A campaign exists once this is stored. Until then its stream is nobody's, so a failed import leaves no trace. */
interface Listed {
  readonly type: "campaign-listed";
  readonly id: string;
  readonly name: string;
  readonly stream: string;
  readonly format: number;
}

type CatalogEvent =
  | Listed
  | { readonly type: "listing-renamed"; readonly id: string; readonly name: string }
  | { readonly type: "campaign-archived" | "campaign-unarchived" | "campaign-deleted"; readonly id: string };

export interface Listing extends Listed {
  /** It is out of the way in lists, and otherwise as it was. */
  readonly archived?: true | undefined;
}

function evolve(all: Map<string, Listing>, event: CatalogEvent): void {
  const listing = event.type === "campaign-listed" ? event : all.get(event.id);
  if (event.type === "campaign-deleted") all.delete(event.id);
  else if (listing && event.type === "listing-renamed") all.set(event.id, { ...listing, name: event.name });
  else if (listing) all.set(event.id, { ...listing, archived: event.type === "campaign-archived" || undefined });
}

/** Whether it is a campaign's stream, begun over a day ago. Those of release 1.0.0 do not say when. */
function isDayOld(stream: string): boolean {
  return stream.startsWith("campaign-") && Number(stream.split("_")[1] ?? 0) < Date.now() - DAY_MS;
}

export interface CampaignsOptions {
  /** Where to keep what makes a start quick. Nowhere, unless given. */
  readonly cache?: (stream: string) => CheckpointCache;
  readonly idleMs?: number;
}

/** Every campaign in a store. Each is opened when it is first asked for, and let go when it has been idle. */
export class Campaigns {
  readonly #catalog: Aggregate<CatalogEvent, Map<string, Listing>>;
  readonly #open = new Map<string, { readonly ledger: Ledger; stopIdling(): void }>();

  constructor(
    readonly store: Store,
    private readonly options: CampaignsOptions = {},
  ) {
    this.#catalog = new Aggregate(store, CATALOG, new Map(), evolve);
  }

  /** The ids of the campaigns that are in memory. */
  get opened(): string[] {
    return [...this.#open.keys()];
  }

  async list(): Promise<Listing[]> {
    return [...(await this.#catalog.read()).values()];
  }

  async listing(id: string): Promise<Listing> {
    const listing = (await this.#catalog.read()).get(id);
    if (!listing) throw new Refusal("unknown", `There is no campaign "${id}".`);
    if (listing.format > FORMAT) throw newerFormat(listing.name, listing.format);
    return listing;
  }

  async setArchived(id: string, archived: boolean): Promise<void> {
    await this.listing(id);
    await this.#catalog.write(() => ({ type: archived ? "campaign-archived" : "campaign-unarchived", id }));
  }

  /** It stays in the list until all of it is gone, so a deletion that was cut short can be run again. */
  async delete(id: string, eraseTheRest?: (id: string) => Promise<void>): Promise<void> {
    const { name, stream, archived } = await this.listing(id);
    if (!archived) throw new Refusal("overtaken", `Archive ${name} first: only an archived campaign can be deleted.`);
    await this.store.remove(stream);
    await (this.#open.get(id)?.ledger.cache ?? this.cacheOf(stream))?.remove();
    await eraseTheRest?.(id);
    await this.#catalog.write((all) => (all.get(id)?.stream === stream ? { type: "campaign-deleted", id } : []));
    await this.#catalog.erase((events, all) => events.every((event) => !all.has(event.id)));
    await this.#closeDeleted();
    await this.removeAbandoned();
  }

  /** Erases what imports that were killed have left, in a store that can look for it. */
  async removeAbandoned(): Promise<void> {
    const old = (await this.store.streamsUpToDamage?.())?.filter(isDayOld) ?? [];
    const listed = new Set((await this.list()).map(({ stream }) => stream));
    for (const stream of old) if (!listed.has(stream)) await this.store.remove(stream);
  }

  async #closeDeleted(): Promise<void> {
    const all = await this.#catalog.read();
    for (const [id, { ledger, stopIdling }] of this.#open) {
      if (all.get(id)?.stream === ledger.stream) continue;
      stopIdling();
      this.#open.delete(id);
    }
  }

  async ledger(id: string): Promise<Ledger> {
    const stream = this.#open.get(id)?.ledger.stream ?? (await this.listing(id)).stream;
    const open = this.#open.get(id);
    const ledger = open?.ledger ?? new Ledger(this.store, stream, this.#afterRenaming(id), this.cacheOf(stream));
    open?.stopIdling();
    const stopIdling = afterIdling(this.options.idleMs ?? IDLE_MS, () => {
      if (ledger.listeners.size > 0) return void this.ledger(id);
      this.#open.delete(id);
      void ledger.saveCache();
    });
    this.#open.set(id, { ledger, stopIdling });
    return ledger;
  }

  /** The list has its own copy of each name, so that it opens no campaign. This brings it level with the ledger. */
  async updateName(id: string): Promise<void> {
    const ledger = await this.ledger(id);
    const name = await ledger.read(OWNER, {}, ({ history }) => campaignName(history.journal));
    await this.#catalog.write((all) => {
      const listing = all.get(id);
      return listing?.stream === ledger.stream && listing.name !== name ? { type: "listing-renamed", id, name } : [];
    });
  }

  #afterRenaming(id: string): (history: History) => Promise<void> {
    let known: unknown;
    return async ({ journal }) => {
      const renamings = journal.ofType("campaign-renamed");
      if (renamings === known) return;
      // The entry is stored whatever happens here, and the next command tries again.
      known = await this.updateName(id).then(
        () => renamings,
        () => undefined,
      );
    };
  }

  cacheOf(stream: string): CheckpointCache | undefined {
    return this.options.cache?.(stream);
  }

  /** To be called before the process ends or, where that gives no warning, now and then. */
  async saveCaches(): Promise<void> {
    await Promise.all([...this.#open.values()].map(({ ledger }) => ledger.saveCache()));
  }

  /** Keeps the campaigns that have listeners up to date with other processes. Returns the function that stops it. */
  follow(): () => void {
    return this.store.follow((stream) => {
      if (stream === undefined || stream === CATALOG) this.#closeDeleted().catch(() => {});
      for (const { ledger } of this.#open.values()) {
        if (ledger.listeners.size === 0 || (stream !== undefined && stream !== ledger.stream)) continue;
        // Whatever stops it is reported to the next caller, who meets it too.
        ledger.refresh().catch(() => {});
      }
    });
  }

  /** Returns the new campaign's id. */
  create(caller: Caller, campaign: NewCampaign): Promise<string> {
    const seed = randomHex(24);
    const entry = startCampaign(campaign, seed, contextAfter(seed, START, caller));
    return this.add(campaign.id, async (chain) => {
      await chain.append([JSON.stringify(entry)]);
      return campaign.name;
    });
  }

  /** Has `fill` write a fresh stream and return the campaign's name, then lists it. Without an id, one is made. */
  async add(wanted: string | undefined, fill: (chain: Chain) => Promise<string>): Promise<string> {
    const refuseIfTaken = (all: ReadonlyMap<string, Listing>): void => {
      if (wanted !== undefined && all.has(wanted))
        throw new Refusal("overtaken", `There is already a campaign "${wanted}".`);
    };
    refuseIfTaken(await this.#catalog.read());
    // It says when it was begun, so that an import which was killed can be told from one that is under way.
    const stream = `campaign-${randomHex(16)}_${Date.now()}`;
    // A store that cannot remove it either has a worse trouble, which is the one reported.
    const abandon = async (error: unknown): Promise<never> => {
      await this.store.remove(stream).catch(() => {});
      throw error;
    };
    const name = await fill(new Chain(this.store.inParts?.() ?? this.store, stream)).catch(abandon);
    let id = "";
    await this.#catalog
      .write((all) => {
        refuseIfTaken(all);
        // These two are routes of their own.
        id = wanted ?? idFor(name, (each) => all.has(each) || each === "import" || each === "demo");
        return { type: "campaign-listed", id, name, stream, format: FORMAT };
      })
      // After any failure but a refusal, it may have been listed all the same.
      .catch((error: unknown) => (error instanceof Refusal ? abandon(error) : Promise.reject(error)));
    return id;
  }
}
