import {
  characterIn,
  type EventOf,
  endsDowntime,
  FIRST_PARTY,
  type GameEvent,
  partyIn,
  wholePartyIn,
} from "@waybread/core";
import { Trie } from "../collections/trie.ts";
import { DayCounts } from "./day-counts.ts";

/** A character or a party. */
export interface Whose {
  readonly kind: "character" | "party";
  readonly id: string;
}

export interface Subject extends Whose {
  /** In the order in which the ledger first names them, so the same at every later entry; −1 if it never does. */
  readonly number: number;
}

const GATHERINGS = ["joined", "character-added", "party-split", "parties-merged", "session-started"] as const;

/** An event that brings people to a party, or a party to the table. */
type Gathering = EventOf<(typeof GATHERINGS)[number]>;

export function isGathering(event: GameEvent): event is Gathering {
  return (GATHERINGS as readonly string[]).includes(event.type);
}

type Known = Readonly<Record<Subject["kind"], Map<string, Subject>>>;

const NO_DAYS = new DayCounts();
const ownCopy = (shared: DayCounts = NO_DAYS): DayCounts => shared.fork();

/** One `Subject` for each id that the ledger names, with the days of the standing events that concern it. */
export class Subjects {
  /** Few entries name anyone new, so a fork shares these with its base until one does. */
  private known: Known;
  private sharesKnown: boolean;
  private all: Subject[];
  private readonly named: Trie<DayCounts>;
  private readonly clocks: Trie<DayCounts>;
  private readonly gatherings: Trie<DayCounts>;

  constructor(base?: Subjects) {
    this.known = base?.known ?? { character: new Map(), party: new Map() };
    this.all = base?.all ?? [];
    this.sharesKnown = base !== undefined;
    this.named = base?.named.fork() ?? Trie.empty();
    this.clocks = base?.clocks.fork() ?? Trie.empty();
    this.gatherings = base?.gatherings.fork() ?? Trie.empty();
  }

  /** By number. */
  get everyone(): readonly Subject[] {
    return this.all;
  }

  character(id: string): Subject {
    return this.known.character.get(id) ?? { kind: "character", id, number: -1 };
  }

  party(id: string): Subject {
    return this.known.party.get(id) ?? { kind: "party", id, number: -1 };
  }

  /** The days of the standing events that name it. */
  namedOn({ number }: Subject): DayCounts {
    return this.named.get(number) ?? NO_DAYS;
  }

  /** The days that move its clock: those that a party has ended, or to which a character comes after downtime. */
  clockDays({ number }: Subject): DayCounts {
    return this.clocks.get(number) ?? NO_DAYS;
  }

  daysEnded(party: string): DayCounts {
    return this.clockDays(this.party(party));
  }

  arrivals(character: string): DayCounts {
    return this.clockDays(this.character(character));
  }

  /** The days of the standing `Gathering`s that name it. */
  gatheredOn({ number }: Subject): DayCounts {
    return this.gatherings.get(number) ?? NO_DAYS;
  }

  /** The numbers of those whose clocks may stand otherwise in another history of the same ledger. */
  clocksThatDiffer(other: Subjects): number[] {
    return this.clocks.keysThatDiffer(other.clocks);
  }

  /** For an event that is being filed, or has been: a subject that is new gets its number. */
  meet(kind: Subject["kind"], id: string): Subject {
    const met = (kind === "party" ? this.known.party : this.known.character).get(id);
    if (met) return met;
    if (this.sharesKnown) {
      this.known = { character: new Map(this.known.character), party: new Map(this.known.party) };
      this.all = [...this.all];
      this.sharesKnown = false;
    }
    const subject = { kind, id, number: this.all.length };
    this.known[kind].set(id, subject);
    this.all.push(subject);
    return subject;
  }

  namedIn(event: GameEvent): Subject[] {
    const named: Subject[] = [];
    const character = characterIn(event);
    const party = event.type === "campaign-started" ? FIRST_PARTY : (partyIn(event) ?? wholePartyIn(event)?.party);
    if (character !== undefined) named.push(this.meet("character", character));
    if (party !== undefined) named.push(this.meet("party", party));
    if (event.type === "party-split" || event.type === "parties-merged") named.push(this.meet("party", event.into));
    return named;
  }

  /** Whose clock an event moves, if anyone's. */
  clockedBy(event: GameEvent): Subject | undefined {
    if (event.type === "day-elapsed") return this.meet("party", event.party);
    const character = endsDowntime(event) ? characterIn(event) : undefined;
    return character === undefined ? undefined : this.meet("character", character);
  }

  /** An event has come to stand (1), or ceased to (−1). */
  count(event: GameEvent, by: 1 | -1): void {
    for (const { number } of this.namedIn(event)) {
      this.named.edit(number, ownCopy).count(event.day, by);
      if (isGathering(event)) this.gatherings.edit(number, ownCopy).count(event.day, by);
    }
    const clocked = this.clockedBy(event);
    if (clocked) this.clocks.edit(clocked.number, ownCopy).count(event.day, by);
  }
}
