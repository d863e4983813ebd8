import {
  type Ability,
  type Character,
  counted,
  DAY_SECONDS,
  dailyNeed,
  exhaustionLevel,
  HOUR_SECONDS,
  hungerDieAt,
  maxHp,
  measure,
  modifier,
  nourishment,
  penalty,
  pointsIn,
  reminders,
  SYSTEMS,
  score,
  spellDcChange,
  UNTIL_CURED,
} from "@waybread/core";
import { characterCalled } from "../lookup.ts";
import { Refusal } from "../refusal.ts";
import type { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { WhenQuery } from "../views/queries.ts";
import type { Sheet } from "../views/sheet-view.ts";
import { dateOf, dayOf } from "./days.ts";

export function byAbility(read: (ability: Ability) => number): Record<Ability, number> {
  return { str: read("str"), dex: read("dex"), con: read("con"), int: read("int"), wis: read("wis"), cha: read("cha") };
}

function lasting(seconds: number, roundSeconds: number): string {
  if (seconds === UNTIL_CURED) return "until cured";
  if (seconds >= DAY_SECONDS) return `for ${counted(Math.ceil(seconds / DAY_SECONDS), "day")}`;
  if (seconds >= HOUR_SECONDS) return `for ${counted(Math.ceil(seconds / HOUR_SECONDS), "hour")}`;
  return `for ${counted(Math.ceil(seconds / roundSeconds), "round")}`;
}

function running(character: Character): Sheet["running"] {
  const { breath, poisons, afflictions, rules, condition } = character;
  if (condition.dead) return [];
  const lines: Sheet["running"] = [];
  if (breath) {
    const safe = SYSTEMS.air[rules.air].safeRounds(character, breath) - breath.rounds;
    lines.push({
      kind: "breath",
      text: `${counted(breath.rounds, "round")} without air${safe > 0 ? `; safe for ${safe} more` : ""}`,
    });
  }
  for (const { owed, slowedRounds, quietRounds } of poisons) {
    const wait =
      slowedRounds > 0
        ? `, slowed for ${counted(slowedRounds, "round")}`
        : quietRounds > 0
          ? `, quiet for ${counted(quietRounds, "round")}`
          : "";
    lines.push({ kind: "poison", text: `Poison: ${owed} damage to come${wait}` });
  }
  for (const { condition: name, seconds } of afflictions) {
    lines.push({
      kind: "affliction",
      text: `${name.charAt(0).toUpperCase()}${name.slice(1)} ${lasting(seconds, rules.roundSeconds)}`,
    });
  }
  return lines;
}

/** A sheet, from a character's state as `day` ended. */
function sheetFrom(view: Viewpoint, state: Character, day: number): Sheet {
  const { history } = view;
  const character = view.see(state);
  const named = view.known(state);
  const { id, profile, party, condition, today } = character;
  const living = Math.min(day + 1, history.clockOf(character));
  const weather = (party !== null && history.partyTrack(party).at(day)?.orders.weather) || "normal";
  return {
    id,
    name: profile.name,
    party,
    day: living,
    date: dateOf(view, living),
    abilities: byAbility((ability) => score(character, ability)),
    modifiers: byAbility((ability) => modifier(character, ability)),
    hp: character.hp,
    maxHp: maxHp(character),
    level: Math.max(0, profile.level - named.negativeLevels),
    penalty: penalty(character),
    exhaustion: exhaustionLevel(character),
    hungerDie: hungerDieAt(character),
    negativeLevels: named.negativeLevels,
    steps: byAbility((ability) => pointsIn(named.steps, ability)),
    spellDcChange: spellDcChange(character),
    condition: condition.names[0] ?? "conscious",
    conditions: [...condition.names],
    reminders: condition.dead ? [] : reminders(named),
    running: running(character),
    today: { pounds: measure(nourishment(today, "food")), pints: measure(nourishment(today, "water")) },
    needs: {
      pounds: measure(dailyNeed(character, "food", weather)),
      pints: measure(dailyNeed(character, "water", weather)),
    },
    orders: character.orders,
    profile,
  };
}

export function sheets(view: Viewpoint, query: WhenQuery = {}): Sheet[] {
  const day = dayOf(view, query.day);
  return view.history.characters(day).map((character) => sheetFrom(view, character, day));
}

/** The state of a character whom a read names. */
export function characterOn({ history }: Viewpoint, typed: string, day: number): Character {
  const { id, profile } = characterCalled(history, typed, "unknown");
  const character = history.characterTrack(id).at(day);
  if (!character) throw new Refusal("unknown", `${profile.name} is not yet in the campaign on day ${day}.`);
  return character;
}

export function sheet(view: Viewpoint, character: string, query: WhenQuery = {}): Sheet {
  const day = dayOf(view, query.day);
  return sheetFrom(view, characterOn(view, character, day), day);
}
