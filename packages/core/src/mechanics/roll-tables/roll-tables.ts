import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import { calledAmong } from "../../engine/definitions.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import { secrecy } from "../../model/command.ts";
import { amount } from "../../model/dice.ts";
import { originOf } from "../../model/event.ts";
import { id, labelled, name } from "../../model/fields.ts";
import { changedParty, type Party } from "../../model/party.ts";
import { rollTableKind } from "./library.ts";
import type { Die } from "./looking-up.ts";
import { fitsIn, totalOf } from "./looking-up.ts";
import { passingTime } from "./passing-time.ts";
import { ROLLED } from "./results.ts";
import { isSheltered, rollOn, whereIs } from "./rolling.ts";

const resultView = z.object({
  rollTable: z.string(),
  name: z.string(),
  text: z.string(),
  weather: z.boolean().optional().describe("It is the whole world's, for that day"),
  secret: z.boolean().optional(),
});

const dice = labelled(amount(1).optional(), "Dice", "Such as 2d6, in place of a roll table");

const roll = partyAction({
  command: "roll",
  event: "roll-made",
  description: "Roll on one of your roll tables, or roll some dice",
  main: "rollTable",
  amount: ["roll"],
  example: { roll: "2d6" },
  group: "time",
  fields: { rollTable: labelled(name.meta({ holds: "roll-table" }).optional(), "Roll table"), roll: dice, ...secrecy },
  stored: { rollTable: id.optional(), name: name.optional(), roll: dice, ...secrecy },
  check: ({ rollTable, roll }) =>
    (given(rollTable, roll) !== 1 || typeof roll === "number") && "Give either a roll table or dice.",
  decide({ rollTable: typed, ...fields }, { entered, subject }) {
    if (typed === undefined) return fields;
    // On an earlier day, it is the table as they then had it that is rolled on, and that may have been secret.
    const held = rollTableKind.heldBy(subject).map(({ thing }) => thing);
    const table = calledAmong(held, typed) ?? calledAmong(rollTableKind.all(entered), typed);
    if (!table && fields.roll === undefined && dice.safeParse(typed).success) return { ...fields, roll: typed };
    if (!table) return `There is no roll table "${typed}". Pick one from the list of roll tables, or define it first.`;
    return { ...fields, rollTable: table.id, name: table.name, secret: fields.secret || table.secret || undefined };
  },
  sentence: ({ name, roll }, { party }) => `${party} rolls ${name === undefined ? roll : `on ${name}`}`,
  play(party, event, dayState) {
    const cause = originOf(event);
    if (event.roll !== undefined) {
      const die: Die = (purpose, sides) => dayState.roll(party, { cause, purpose, sides });
      return dayState.report(`${event.roll}: ${totalOf(event.roll, `${event.roll}`, die)}`, { cause });
    }
    const tables = rollTableKind.heldBy(party);
    const table = tables.find(({ thing }) => thing.id === event.rollTable);
    if (!table) return `${event.name} is not among the roll tables of ${party.name} at that point of day ${event.day}.`;
    const { name, shared, when } = table.thing;
    if (shared) return `${name} is rolled once a day for the whole world. To change a day's, amend its roll.`;
    if (dayState.living(party).length === 0) return `Nobody living is with ${party.name} on day ${event.day}.`;
    if (!fitsIn(whereIs(dayState, party), when)) return `${name} is not for this season, terrain or place.`;
    if (!rollOn(dayState, party, table, { cause, moment: cause, tables }))
      dayState.report(`${name}: nothing`, { cause });
  },
});

/** The GM's own tables, for the weather, wandering monsters and whatever else they roll for. */
export const rollTables = {
  definitions: [rollTableKind],
  actions: [rollTableKind.define, rollTableKind.remove, roll],
  party: {
    ...passingTime,
    isHot: (party) =>
      ROLLED.of(party).results.some(({ row, isShared }) => row.hot && !(isShared && isSheltered(party))),
    withoutSecrets(party, isSecret): Party {
      const rolled = ROLLED.of(party);
      const results = rolled.results.filter(({ origin }) => !isSecret(origin));
      if (results.length === rolled.results.length) return party;
      return changedParty(party, { mechanics: ROLLED.in(party.mechanics, { ...rolled, results }) });
    },
  },
  partyView: {
    rollTables: partyField(
      z.array(z.object({ id: z.string(), name: z.string() })).describe("For GMs: those that it can roll on now"),
      (_, __, { living, isGm }) =>
        rollTableKind
          .heldBy(living)
          .flatMap(({ thing: { id, name, shared } }) => (isGm && !shared ? { id, name } : [])),
    ),
    results: partyField(
      z.array(resultView).describe("What its roll tables have said on that day, in order"),
      (party, _, { isSecret, isSecretFromPlayers }) =>
        ROLLED.of(party).results.flatMap(({ rollTable, name, text, origin, isShared }) => {
          const [weather, secret] = [isShared || undefined, isSecretFromPlayers(origin) || undefined];
          return text === undefined || isSecret(origin) ? [] : { rollTable, name, text, weather, secret };
        }),
      (results) => results.map(({ name, text }) => `${name}: ${text}`),
    ),
  },
} satisfies Mechanic;
