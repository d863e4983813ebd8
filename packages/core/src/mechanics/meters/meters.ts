import * as z from "zod";
import type { Adjustment } from "../../engine/adjust.ts";
import type { CharacterInPlay } from "../../engine/character-in-play.ts";
import { calledAmong, definitionKind, isCalled } from "../../engine/definitions.ts";
import { type Figure, NORMAL } from "../../engine/figure.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { sheetField } from "../../engine/mechanic.ts";
import type { DailyIntake } from "../../engine/steps.ts";
import type { Character } from "../../model/character.ts";
import { signedText } from "../../model/dice.ts";
import { originOf } from "../../model/event.ts";
import { LIMITS } from "../../model/limits.ts";
import type { Circumstances } from "../../model/party.ts";
import { capitalized, commas, numeral, words } from "../../model/wording.ts";
import { holding } from "../outcomes/holds.ts";
import { type MeterAmounts, meterAmounts } from "../outcomes/outcome.ts";
import type { Cause } from "./gauge.ts";
import { changeGauge, GAUGES, type Gauge, gaugesOf, levelOf, markOf, push, RULE, startOf, within } from "./gauge.ts";
import { type Meter, marksReached, meterDetails, meterSchema, meterSummary } from "./meter.ts";
import { STARTERS } from "./starters.ts";

declare module "../../model/library.ts" {
  interface Definitions {
    meter: Meter;
  }
}

export const meterKind = definitionKind({
  type: "meter",
  field: "meter",
  noun: "meter",
  schema: meterSchema,
  example: { id: "stress", name: "Stress", start: 0, min: 0, max: 10, marks: [{ at: 5, name: "Shaken" }] },
  descriptions: {
    define: "Give everyone a number of your own, such as stress, or replace one with the same id",
    remove: "Take a meter off the sheets from now on",
  },
  heldBy: "character",
  limit: LIMITS.meters,
  isKnownToPlayers: true,
  starters: () => STARTERS,
  summary: meterSummary,
  details: meterDetails,
});

function gaugeCalled(character: Character, typed: string): Gauge | undefined {
  const all = gaugesOf(character);
  return all.find(({ meter }) => meter.id === typed) ?? all.find(({ meter }) => isCalled(meter, typed));
}

/** They keep their values, within the new range, and no mark is played. */
function redefined(who: CharacterInPlay): void {
  const [had, held] = [who.get(GAUGES), meterKind.heldBy(who.state)];
  if (held.length === had.length && held.every(({ thing }, place) => thing === had[place]?.meter)) return;
  const gauges = held.map(({ thing: meter, event }): Gauge => {
    const earlier = had.find((each) => each.meter.id === meter.id);
    const moved = earlier ? within(meter, levelOf(earlier, who.state)) - startOf(meter, who.state) : 0;
    return { meter, origin: originOf(event), moved, wasHurt: earlier?.wasHurt ?? false };
  });
  who.set(GAUGES, gauges);
  // Their value may be the same, and yet _why_ now counts it from somewhere else.
  const shifted = gauges.map(
    ({ meter, moved }) => had.some((each) => each.meter.id === meter.id && each.moved !== moved) && meter.name,
  );
  if (commas(...shifted)) who.tell(RULE, `A new start or range for ${commas(...shifted)}`);
}

function moveMeters(who: CharacterInPlay, amounts: MeterAmounts, source: Cause, reason: string): void {
  for (const [typed, amount] of Object.entries(amounts)) {
    if (who.dead || who.state.profile.mount) return;
    const gauge = gaugeCalled(who.state, typed);
    if (gauge) push(who, gauge, [amount], source, reason);
    else who.tell(source.rule, `${reason}: ${typed} ${signedText(amount)}, but there is no such meter`);
  }
}

function endDay(who: CharacterInPlay, { food, water }: DailyIntake, { shelter }: Circumstances): void {
  for (const { meter } of gaugesOf(who.state)) {
    if (!meter.daily || who.dead) continue;
    const { night, haven, hungry, thirsty } = meter.daily;
    const isSafe = shelter !== "none" && haven !== undefined;
    const parts = Object.entries({
      [isSafe ? "a night in safety" : "a night"]: isSafe ? haven : night,
      hunger: food < 1 / 2 ? hungry : 0,
      thirst: water < 1 / 2 ? thirsty : 0,
    }).filter(([, amount]) => amount);
    const amounts = parts.map(([, amount = 0]) => amount);
    const gauge = gaugeCalled(who.state, meter.id) as Gauge;
    // Nobody is asked for a die that could change nothing.
    const limits = amounts.map((amount) => (signedText(amount).startsWith("+") ? meter.max : meter.min));
    if (limits.every((limit) => limit === levelOf(gauge, who.state))) continue;
    push(who, gauge, amounts, { rule: RULE, origin: gauge.origin }, capitalized(commas(...parts.map(([why]) => why))));
  }
}

const adjustment: Adjustment<MeterAmounts> = {
  id: "meters",
  label: "meters",
  by: meterAmounts
    .refine((amounts) => Object.keys(amounts).length > 0, "Name a meter")
    .meta({ holds: "meters", description: "Such as 2, -1 or 1d6" }),
  resolve: (amounts, entered) =>
    Object.fromEntries(
      Object.entries(amounts).map(([typed, by]) => [calledAmong(meterKind.all(entered), typed)?.id ?? typed, by]),
    ),
  text(amounts, entered) {
    const nameOf = (id: string): string => calledAmong(meterKind.all(entered), id)?.name ?? id;
    return commas(...Object.entries(amounts).map(([id, by]) => `${nameOf(id)} ${signedText(by)}`));
  },
  lacks: ({ profile }) => profile.mount,
  forbid(who, amounts) {
    if (who.state.profile.mount) return `${who.name} is a mount, and mounts have no meters.`;
    const unknown = Object.keys(amounts).find((typed) => !gaugeCalled(who.state, typed));
    const names = commas(...gaugesOf(who.state).map(({ meter }) => meter.name));
    const hint = names ? `They have ${names}.` : "Define it first.";
    return unknown && `${who.name} has no meter "${unknown}" on that day. ${hint}`;
  },
  play: (who, amounts, origin) => moveMeters(who, amounts, { origin, rule: "gm" }, "The GM's word"),
};

function figureOf(gauge: Gauge, character: Character): Figure {
  const { meter } = gauge;
  const [start, value, mark] = [startOf(meter, character), levelOf(gauge, character), markOf(gauge, character)];
  return {
    id: meter.id,
    label: meter.name,
    value: () => value,
    terms: () => [
      { label: NORMAL, amount: start },
      { label: value > start ? "gained" : "lost", amount: value - start },
    ],
    text: () => commas(words(meter.name, numeral(value)), mark?.name),
    isAmiss: () => mark !== undefined,
    marks: () => marksReached(meter, value).map(({ name }) => name),
  };
}

/** Numbers of the GM's own, such as stress. They move after the night's healing, so that a mark's wound stays. */
export const meters = {
  definitions: [meterKind],
  actions: [meterKind.define, meterKind.remove],
  adjustments: [adjustment],
  ownFigures: (character) => gaugesOf(character).map((gauge) => figureOf(gauge, character)),
  sheet: {
    meters: sheetField(z.record(z.string(), z.number()).describe("By id"), (character) =>
      Object.fromEntries(gaugesOf(character).map((each) => [each.meter.id, levelOf(each, character)])),
    ),
  },
  ...holding<Gauge>({
    on: gaugesOf,
    holdsOf: (gauge, character) => markOf(gauge, character)?.holds,
    nameOf: ({ meter }) => meter.name,
    groundsOf: ({ meter }) => ({ figure: meter.id }),
    needLasts: () => Number.POSITIVE_INFINITY,
    remedy: "Adjust that meter instead.",
  }),

  redefined,
  moveMeters,
  recover: endDay,
  hurt(who) {
    for (const gauge of gaugesOf(who.state)) {
      if (gauge.wasHurt || !markOf(gauge, who.state)?.holds?.untilHurt) continue;
      changeGauge(who, gauge, { wasHurt: true });
      who.examine(`A wound breaks the hold of ${gauge.meter.name}`, undefined, RULE);
    }
  },
} satisfies Mechanic;
