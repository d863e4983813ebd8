import * as z from "zod";
import { characterAction } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Entered } from "../../engine/day-log.ts";
import { calledAmong, isCalled, libraryOf } from "../../engine/definitions.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Character } from "../../model/character.ts";
import { secrecy } from "../../model/command.ts";
import { type AnyEvent, characterIn, originOf } from "../../model/event.ts";
import { flag, labelled, name } from "../../model/fields.ts";
import { words } from "../../model/wording.ts";
import { type Hazard, hazardSchema, openIdOf } from "../hazard-definition/definition.ts";
import { duration, NIGHT } from "../hazard-definition/stage.ts";
import { advantageText, CASES, type Case, changeCase } from "./case.ts";
import { answerWound, dropCase, endCase } from "./course.ts";
import { exposeTo, USUAL_WEATHER, usualLength } from "./exposure.ts";
import { hazardKind } from "./library.ts";
import { hazardOdds } from "./odds.ts";
import { passingTime } from "./passing-time.ts";
import { onTheSheet } from "./sheet.ts";

const hazardOrId = z.union([name, hazardSchema]);
const terms = {
  for: labelled(duration.optional(), "For", `Such as 3 hours. Weather lasts ${USUAL_WEATHER} unless given`),
  advantage: flag("Advantage").meta({ description: "On all of its saves", opposite: "Disadvantage" }),
  ...secrecy,
};

function casesOf(character: Character, typed: string): Case[] {
  return CASES.of(character).filter(({ hazard }) => isCalled(hazard, typed));
}

const expose = characterAction({
  command: "expose",
  event: "exposed",
  description: "Meet a poison, a disease, a curse or the weather, which then runs its course",
  prominence: "everyday",
  calledBy: "hazard",
  example: { hazard: "creeping-petrification" },
  group: "ailments",
  words: ["hazard"],
  fields: {
    hazard: labelled(hazardOrId, "Hazard", "Its id or its name, or a whole definition for this once"),
    ...terms,
  },
  // The definition is stored as it now stands, so that editing it later changes only later exposures.
  stored: { hazard: hazardSchema, ...terms },
  qualifiers: { advantage: { advantage: true }, disadvantage: { advantage: false } },
  takesParty: true,
  forPlayers: ({ hazard }) => ({ hazard: openIdOf(hazard) }),
  decide({ hazard: asked, ...fields }, { rules, entered }) {
    const hazard =
      typeof asked === "string" ? calledAmong(libraryOf(hazardKind, rules, entered).definitions, asked) : asked;
    if (!hazard) return `There is no hazard "${asked}". Pick one from the list of hazards, or define it first.`;
    return { ...fields, hazard, for: fields.for ?? usualLength(hazard) };
  },
  sentence: (event, { who }) =>
    words(
      `${who} is exposed to ${event.hazard.name}`,
      event.for && (event.for === NIGHT ? "until night" : `for ${event.for}`),
      advantageText(event.advantage),
    ),
  play: (who, event, dayState) => exposeTo(dayState, who, { ...event, origin: originOf(event) }),
});

/** What a hazard was called when they met it, since its id may give away what its name disguises. */
function nameMet(entered: Entered, ended: AnyEvent & { readonly hazard: string }): string {
  const fits = (met: z.output<typeof expose.event>): boolean =>
    met.day <= ended.day && isCalled(met.hazard, ended.hazard) && characterIn(met) === characterIn(ended);
  const exposures = entered(expose);
  const met = exposures.findLast((each) => fits(each) && !each.secret) ?? exposures.findLast(fits);
  return (met?.hazard ?? calledAmong(hazardKind.all(entered), ended.hazard))?.name ?? ended.hazard.replaceAll("-", " ");
}

const end = characterAction({
  command: "end-hazard",
  event: "hazard-ended",
  description: "Be rid of a hazard, as by magic, or by finding shelter",
  example: { hazard: "creeping-petrification" },
  group: "ailments",
  fields: { hazard: labelled(name, "Hazard"), ...secrecy },
  takesParty: true,
  evenIfDead: true,
  isNeedless: (character) => CASES.of(character).length === 0,
  skips: (character, { hazard }) => casesOf(character, hazard).length === 0,
  answersSecret: (character, { hazard }, isSecret) =>
    casesOf(character, hazard).every(({ origin }) => isSecret(origin)),
  // What the GM typed may be an id, and the sentence has the name.
  forPlayers: () => ({ hazard: undefined }),
  sentence: (event, { who, entered }) => `${who} is rid of ${nameMet(entered, event)}`,
  play(who, { hazard }) {
    const cases = casesOf(who.state, hazard);
    if (cases.length === 0) return `${who.name} does not have "${hazard}".`;
    for (const each of cases) endCase(who, each);
  },
});

function ofKind(who: CharacterInPlay, ...kinds: Hazard["kind"][]): Case[] {
  return who.get(CASES).filter(({ hazard }) => kinds.includes(hazard.kind));
}

export const hazards = {
  ...passingTime,
  ...onTheSheet,
  definitions: [hazardKind],
  questions: [hazardOdds],
  actions: [hazardKind.define, hazardKind.remove, expose, end],

  hurt(who) {
    const { cause } = who;
    if (who.get(CASES).length > 0) who.setOff(() => answerWound(who, cause));
  },
  slowPoison(who, seconds) {
    for (const { origin, paused } of ofKind(who, "poison"))
      changeCase(who, origin, { paused: Math.max(paused, seconds) });
  },
  neutralizePoison(who) {
    for (const each of ofKind(who, "poison")) endCase(who, each, "is neutralized");
  },
  revive(who) {
    for (const each of ofKind(who, "poison", "environment")) dropCase(who, each);
  },
} satisfies Mechanic;
