import type { Character } from "../character.ts";
import { changedParty, type Party } from "../party.ts";
import { DAYS_END, type GameEvent, originOf } from "../schemas/events.ts";
import { CharacterInPlay } from "./character-in-play.ts";
import type { DayLog, Effect } from "./day-log.ts";
import type { Moment } from "./moment.ts";

/** The characters and parties in play: the whole campaign, or just those that a command reaches. */
export class DayState {
  characters = new Map<string, CharacterInPlay>();
  readonly parties = new Map<string, Party>();
  readonly dayLog: DayLog;
  readonly moment: Moment;
  /** Whether the GM has amended any meal served to this scene today. */
  hasAmendedMeals = false;

  #offstage: ReadonlyMap<string, CharacterInPlay> | undefined;

  constructor(dayLog: DayLog) {
    this.dayLog = dayLog;
    this.moment = { dayLog, day: 0, event: undefined, cause: DAYS_END, effects: undefined, dice: [] };
  }

  get day(): number {
    return this.moment.day;
  }

  /** Starts on an event, or without one on the day's business outside any event. */
  begin(day: number, event?: GameEvent): void {
    const { moment } = this;
    const effects: Effect[] | undefined = this.dayLog.effectsOf(event);
    moment.day = day;
    moment.event = event;
    moment.cause = !event || event.type === "day-elapsed" ? DAYS_END : originOf(event);
    moment.effects = effects;
    if (moment.dice.length > 0) moment.dice = [];
  }

  /** Empties it for another day's cast. Whoever comes back unchanged is remembered, with their quiet nights. */
  clear(): void {
    this.#offstage = this.characters;
    this.characters = new Map();
    this.parties.clear();
  }

  enter(character: Character): CharacterInPlay {
    const known = this.#offstage?.get(character.id);
    const who = known?.state === character ? known : new CharacterInPlay(character, this.moment);
    this.characters.set(character.id, who);
    return who;
  }

  change(party: Party, changes: Partial<Party>): Party {
    const changed = changedParty(party, changes);
    this.parties.set(party.id, changed);
    return changed;
  }

  partyOf(who: CharacterInPlay): Party | undefined {
    return who.state.party === null ? undefined : this.parties.get(who.state.party);
  }

  living(party: Party): CharacterInPlay[] {
    const living: CharacterInPlay[] = [];
    for (const id of party.members) {
      const who = this.characters.get(id);
      if (who && !who.dead) living.push(who);
    }
    return living;
  }

  /** The day that they are living, at the end of the ledger. */
  clockOf(who: CharacterInPlay): number {
    const party = this.partyOf(who);
    return party ? partyClock(party, this.dayLog) : townClock(who.state, this.dayLog);
  }
}

export function partyClock(party: Party, dayLog: Pick<DayLog, "lastEnded">): number {
  return Math.max(party.startDay, dayLog.lastEnded(party.id) + 1);
}

/** In town a clock stands still, unless they set out again later: the days until then pass as downtime. */
export function townClock(character: Character, dayLog: Pick<DayLog, "lastArrival">): number {
  return Math.max(character.inTownSince, dayLog.lastArrival(character.id));
}
