import { characterAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Phrase } from "../../model/about.ts";
import { secrecy } from "../../model/command.ts";
import { type Amount, amount } from "../../model/dice.ts";
import { flag, labelled } from "../../model/fields.ts";
import { StateField } from "../../model/state-field.ts";
import { aside, counted, words } from "../../model/wording.ts";

/** What wounds have taken off their maximum hit points. */
export const DRAINED_HP = new StateField("drained-hp", 0);

/** Follows the damage itself, which is held against the maximum that they had. */
export function drainMaxHp(who: CharacterInPlay, hp: number, rule: string, cause?: string): void {
  if (who.dead) return;
  who.set(DRAINED_HP, Math.min(who.state.profile.maxHp, who.get(DRAINED_HP) + hp));
  who.examine(`Their maximum hit points are drained by ${hp}`, cause, rule);
}

export function restoreDrainedHp(who: CharacterInPlay, hp: number): void {
  who.set(DRAINED_HP, Math.max(0, who.get(DRAINED_HP) - hp));
}

const vague = (...texts: string[]): Phrase[] => texts.map((text) => ({ text, main: "hp", isVague: true }));

const hp = labelled(amount(1), "Hit points", "A number, or dice such as 2d6");

/** " (2d6)", if it was rolled. */
function rolledAs(hp: Amount): string {
  return typeof hp === "string" ? ` (${hp})` : "";
}

export const damage = characterAction({
  command: "damage",
  event: "damaged",
  description: "Lose hit points",
  mayKill: true,
  prominence: "everyday",
  example: { hp: 6 },
  players: { character: "their-own", fields: ["hp", "drain"], evenIfHelpless: true },
  group: "wounds",
  words: [...vague("take", "takes", "loses"), "dmg", "hit", "injured", "took damage", "wound", "hurt"],
  fields: { hp, drain: flag("Drain", "Their maximum falls by as much"), ...secrecy },
  sentence: ({ hp, drain }, { who }) => words(`${who} takes ${hp} damage`, aside(drain && "off their maximum too")),
  play(who, { hp, drain }) {
    const lost = who.rollAmount("damage", hp);
    who.hurt(lost, "damage", `${lost} damage${rolledAs(hp)}`);
    if (drain) drainMaxHp(who, lost, "damage");
  },
});

export const heal = characterAction({
  command: "heal",
  event: "healed",
  description: "Regain hit points",
  words: vague("regains", "recovers"),
  prominence: "everyday",
  example: { hp: 6 },
  players: { character: "their-own", fields: ["hp", "drain"], evenIfHelpless: true },
  group: "wounds",
  fields: { hp, drain: flag("Drain", "A drained maximum comes back by as much") },
  sentence: ({ hp, drain }, { who }) =>
    words(`${who} is healed for ${hp}`, aside(drain && "their drained maximum too")),
  play(who, { hp, drain }) {
    const blocked = who.reader.blocked(who.state, "healing");
    if (blocked) return `${who.name} cannot be healed ${blocked}.`;
    const regained = who.rollAmount("healing", hp);
    if (drain) restoreDrainedHp(who, regained);
    who.heal(regained);
    who.examine(`${counted(regained, "hit point")} of healing${rolledAs(hp)}`, undefined, "healing");
  },
});

export const kill = characterAction({
  command: "kill",
  event: "killed",
  description: "Die, by the GM's word",
  mayKill: true,
  words: ["died", "dead", "death", "dies"],
  group: "wounds",
  sentence: (_, { who }) => `${who} is killed`,
  play(who) {
    who.signal("fatal");
    who.examine("Killed by the GM's word", undefined, "gm");
  },
});

export const revive = characterAction({
  command: "revive",
  takesParty: false,
  event: "revived",
  description: "Return to life, barely",
  words: ["raised", "resurrected"],
  prominence: "everyday",
  group: "wounds",
  evenIfDead: true,
  isNeedless: ({ condition }) => !condition.dead,
  sentence: (_, { who }) => `${who} is revived`,
  play(who) {
    if (!who.dead) return `${who.name} is not dead.`;
    who.signal("revived");
    for (const step of who.steps.revive) step(who);
    who.explain("gm", "Revived");
    if (who.state.hp > 0) return;
    who.heal(1 - who.state.hp);
    who.explain("gm", "The revived wake with 1 hit point");
  },
});
