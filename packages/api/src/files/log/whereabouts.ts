import { folded, idFor, pick, type Viewpoint } from "@waybread/projections";
import { unreadable } from "../fault.ts";
import type { Step } from "../plan.ts";

export interface Marching {
  readonly id: string;
  name: string;
  day: number;
  hour: number;
}

export interface Member {
  readonly id: string;
  name: string;
  party: Marching | undefined;
  isDead: boolean;
}

const EVERYONE = ["all", "everyone", "everybody", "party", "the party", "whole party"];

function called<Thing extends Marching | Member>(what: string, typed: string, all: ReadonlyMap<string, Thing>): Thing {
  const named = (): { id: string; name: string; thing: Thing }[] =>
    [...all.values()].map((thing) => ({ id: thing.id, name: thing.name, thing }));
  return all.get(typed) ?? pick(what, typed.slice(0, 200), named(), "impossible");
}

/** Who is in which party, and on which day, after the commands planned so far: enough to know whose days must pass. */
export class Whereabouts {
  readonly #parties = new Map<string, Marching>();
  readonly #members = new Map<string, Member>();

  constructor({ history }: Viewpoint) {
    for (const party of history.parties().filter(({ mergedInto }) => mergedInto === null)) {
      const { id, name, secondsSinceDawn } = party;
      this.#parties.set(id, { id, name, day: history.partyClock(party), hour: Math.floor(secondsSinceDawn / 3_600) });
    }
    for (const { id, profile, party, condition } of history.characters())
      this.#members.set(id, { id, name: profile.name, party: this.#parties.get(party ?? ""), isDead: condition.dead });
  }

  party(typed: string): Marching {
    return called("party", typed, this.#parties);
  }

  /** The parties with members or, if none has any, the oldest. */
  get afield(): Marching[] {
    const manned = new Set([...this.#members.values()].flatMap(({ party }) => party ?? []));
    return manned.size > 0 ? [...manned] : [...this.#parties.values()].slice(0, 1);
  }

  /** By id, name or first name; several with commas or "and"; or everyone alive in a party. */
  members(typed: string, party: () => Marching): Member[] {
    const known = this.#members.get(typed);
    if (known) return [known];
    const all = [...this.#members.values()];
    if (all.length === 0) unreadable("The campaign has no characters yet. Bring in the roster first.");
    const one = (name: string): Member => {
      const [only, another] = all.filter((member) => `${folded(member.name)} `.startsWith(`${folded(name)} `));
      return only && !another && !this.#members.has(name) ? only : called("character", name, this.#members);
    };
    if (all.some(({ name }) => folded(name) === folded(typed))) return [called("character", typed, this.#members)];
    if (!EVERYONE.includes(folded(typed)))
      return typed
        .split(/ ?(?:[,;&+/]| and )(?: and)? ?/)
        .filter(Boolean)
        .map(one);
    const marching = party();
    return all.filter((member) => member.party === marching && !member.isDead);
  }

  /** Takes in what a command changes. Its characters and its party are given by id. */
  follow(command: Step): void {
    const party = "party" in command ? this.#parties.get(command.party ?? "") : undefined;
    const ids = "characters" in command ? (command.characters ?? []) : [];
    const change = (changes: Partial<Member>): void => {
      for (const id of ids) Object.assign(called("character", id, this.#members), changes);
    };
    const { type } = command;
    if (type === "add-character") {
      const id = command.id ?? idFor(command.name, (each) => this.#members.has(each));
      this.#members.set(id, { id, name: command.name, party, isDead: false });
    } else if (type === "form-party" || type === "split") {
      const id = command.id ?? idFor(command.name, (each) => this.#parties.has(each));
      this.#parties.set(id, { id, name: command.name, day: Number(command.day), hour: party?.hour ?? 0 });
      change({ party: this.#parties.get(id) });
    } else if (type === "join" || type === "leave") change({ party });
    else if (type === "kill" || type === "revive") change({ isDead: type === "kill" });
    else if (type === "edit-character" && command.name) change({ name: command.name });
    else if (party) this.#followParty(party, command);
  }

  #followParty(party: Marching, command: Step): void {
    const pass = (hours: number): void => {
      party.day += Math.floor((party.hour + hours) / 24);
      party.hour = (party.hour + hours) % 24;
    };
    if (command.type === "rename-party") party.name = command.name;
    else if (command.type === "pass-days" && command.day === party.day) pass(command.days * 24 - party.hour);
    else if (command.type === "pass-hours" && command.day === party.day) pass(command.hours);
    else if (command.type === "merge") {
      const into = this.party(command.into);
      into.day = Math.max(into.day, Number(command.day));
      into.hour = Math.max(into.hour, party.hour);
      for (const member of this.#members.values()) if (member.party === party) member.party = into;
      this.#parties.delete(party.id);
    }
  }
}
