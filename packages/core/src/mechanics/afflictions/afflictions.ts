import { characterAction, given } from "../../engine/action.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { withoutSecretsIn } from "../../engine/sheet-reader.ts";
import { secrecy } from "../../model/command.ts";
import { originOf } from "../../model/event.ts";
import { labelled, whole } from "../../model/fields.ts";
import { DAY_SECONDS, HOUR_SECONDS } from "../../model/party.ts";
import { timeText } from "../../model/time-text.ts";
import { capitalized, counted, phrases, words } from "../../model/wording.ts";
import { onResting, RESTS, type UntilRest, untilRest } from "../rests/waiting.ts";
import { AFFLICTIONS, type Affliction, afflict, afflictionName, lift, tooMany, UNTIL_CURED } from "./affliction.ts";
import { conditionMeanings } from "./meanings.ts";

/** Up to this many seconds, the table counts an affliction off in rounds. */
const IN_ROUNDS = 600;

const condition = labelled(afflictionName, "Condition");

const LENGTHS = {
  rounds: labelled(whole(1).optional(), "Rounds"),
  minutes: labelled(whole(1).optional(), "Minutes"),
  turns: labelled(whole(1).optional(), "Turns"),
  hours: labelled(whole(1).optional(), "Hours"),
  days: labelled(whole(1).optional(), "Days"),
};
const UNITS = Object.keys(LENGTHS) as (keyof typeof LENGTHS)[];

function orUntil(span: string | false | undefined, until: UntilRest | undefined): string {
  return phrases(span, until && `until ${RESTS[until]}`).join(", or ");
}

function spanText(length: Partial<Record<keyof typeof LENGTHS, number>> & { until?: UntilRest }): string {
  const unit = UNITS.find((each) => length[each]);
  return orUntil(unit && `for ${counted(length[unit] ?? 0, unit.slice(0, -1))}`, length.until);
}

function wearOff(who: CharacterInPlay, isOver: (affliction: Affliction) => boolean): void {
  for (const ended of who.get(AFFLICTIONS).filter(isOver)) {
    who.drop(AFFLICTIONS, (each) => each === ended);
    who.examine(`The ${ended.condition === "stunned" ? "stun" : "affliction"} wears off`, ended.origin);
  }
}

const afflictThem = characterAction({
  command: "afflict",
  event: "afflicted",
  description: "Suffer a condition, for a time, until a rest, or until cured",
  words: ["condition"],
  qualifiers: {
    "until a rest": { until: "short-rest" },
    "until a short rest": { until: "short-rest" },
    "until a long rest": { until: "long-rest" },
  },
  prominence: "common",
  calledBy: "condition",
  example: { condition: "immobile", rounds: 10 },
  group: "ailments",
  fields: {
    condition,
    ...LENGTHS,
    until: labelled(untilRest.optional(), "Until", "A long rest counts as a short one too"),
    ...secrecy,
  },
  check: (asked) =>
    given(...UNITS.map((unit) => asked[unit])) > 1 && "Give at most one of rounds, minutes, turns, hours and days.",
  sentence: (event, { who }) => words(`${who} is ${event.condition}`, spanText(event)),
  play(who, event) {
    const { condition, rounds = 0, minutes = 0, turns = 0, hours = 0, days = 0 } = event;
    const crowded = tooMany(who, who.get(AFFLICTIONS).length + 1, "afflictions");
    if (crowded) return crowded;
    const { roundSeconds, turnMinutes } = who.rules;
    const seconds =
      rounds * roundSeconds + 60 * (minutes + turns * turnMinutes) + hours * HOUR_SECONDS + days * DAY_SECONDS;
    afflict(who, { origin: originOf(event), condition, seconds: seconds || UNTIL_CURED, until: event.until });
    who.examine(`Afflicted ${spanText(event) || "until cured"}`, undefined, "affliction");
  },
});

const cure = characterAction({
  command: "cure",
  event: "cured",
  description: "End a condition",
  words: ["no longer", "not"],
  prominence: "common",
  example: { condition: "immobile" },
  group: "ailments",
  fields: { condition, ...secrecy },
  answersSecret: (character, { condition }, isSecret, reader) => reader.isFromSecrets(character, condition, isSecret),
  sentence: ({ condition }, { who }) => `${who} is no longer ${condition}`,
  play(who, { condition }) {
    const was = who.state.condition;
    const afflicted = who.get(AFFLICTIONS).some((each) => each.condition === condition);
    if (!afflicted && !was.is(condition)) return `${who.name} is not ${condition}.`;
    if (!afflicted && (condition === "unconscious" || condition === "immobile")) {
      if (condition === "immobile" && was.petrified) return `${who.name} is stone. Cure "petrified" instead.`;
      if (condition === "immobile" && was.is("paralyzed")) return `${who.name} is paralyzed. Cure that instead.`;
      return `${who.name} is ${condition} from hit points, a score or exhaustion. Heal or restore that instead.`;
    }
    lift(who, condition);
    if (condition === "hallucinating") who.signal("disbelieved");
    if (condition === "listless") who.signal("roused");
    for (const step of who.steps.cure) step(who, condition);
    who.examine("Cured", undefined, "gm");
  },
});

export const afflictions = {
  actions: [afflictThem, cure],

  elapse(who, seconds) {
    if (who.get(AFFLICTIONS).every((each) => each.seconds === UNTIL_CURED)) return;
    wearOff(who, (each) => each.seconds <= seconds);
    who.revise(AFFLICTIONS, (each) => ({ ...each, seconds: each.seconds - seconds }));
  },
  ...onResting(
    (character) => AFFLICTIONS.of(character).some(({ until }) => until),
    (who, ended) => wearOff(who, ({ until }) => until !== undefined && ended.includes(until)),
  ),
  revive(who) {
    lift(who, "poisoned");
    lift(who, "stunned");
  },

  findings: (character) =>
    AFFLICTIONS.of(character).map(({ condition, origin }) => ({
      condition,
      reason: "An affliction",
      origins: [origin],
    })),
  reminders: conditionMeanings,
  running: (character) =>
    AFFLICTIONS.of(character).map(({ condition, seconds, until, origin }) => {
      const span = seconds !== UNTIL_CURED && `for ${timeText(seconds, character.rules)}`;
      const text = `${capitalized(condition)} ${orUntil(span, until) || "until cured"}`;
      return { kind: "affliction", origin, text, ...(seconds <= IN_ROUNDS && { everyRound: true }) };
    }),
  withoutSecrets: (character, isSecret) => withoutSecretsIn(AFFLICTIONS, character, isSecret),
} satisfies Mechanic;
