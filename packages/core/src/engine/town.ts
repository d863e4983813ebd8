import * as z from "zod";
import { StateField } from "../model/state-field.ts";
import { characterAction, partyAction } from "./action.ts";
import { deserted } from "./day-state.ts";
import { type Mechanic, sheetField } from "./mechanic.ts";
import { comeHome, goToTown } from "./membership.ts";

const RETIRED = new StateField("retired", false);

const returnToTown = partyAction({
  command: "return-to-town",
  event: "party-returned",
  title: "Come home",
  description: "Everyone goes to town, and what is left in the packs goes to its stores",
  prominence: "common",
  group: "party",
  words: ["go home", "back to town", "return to town"],
  outlastsItsDay: true,
  goesToTown: true,
  recordsParty: true,
  sentence: (_, { party }) => `${party} comes home`,
  play: (party, _, dayState) => (party.members.length === 0 ? deserted(party) : comeHome(dayState, party)),
});

const retire = characterAction({
  command: "retire",
  event: "retired",
  description: "Settle in town, and set out no more",
  group: "sheet",
  outlastsItsDay: true,
  goesToTown: true,
  isNeedless: (character) => RETIRED.of(character),
  sentence: (_, { who }) => `${who} retires`,
  play(who, _, dayState) {
    if (RETIRED.of(who.state)) return `${who.name} is already retired.`;
    const forbidden = who.state.party !== null && goToTown(dayState, who);
    if (forbidden) return forbidden;
    who.set(RETIRED, true);
  },
});

const unretire = characterAction({
  command: "unretire",
  event: "unretired",
  title: "Come out of retirement",
  description: "Be free to set out again",
  group: "sheet",
  evenIfDead: true,
  outlastsItsDay: true,
  isNeedless: (character) => !RETIRED.of(character),
  sentence: (_, { who }) => `${who} comes out of retirement`,
  play: (who) => (RETIRED.of(who.state) ? who.set(RETIRED, false) : `${who.name} is not retired.`),
});

/** Coming home, for a while or for good. The town's stores are a tally of these events, and change no party. */
export const town = {
  actions: [returnToTown, retire, unretire],
  forbid: (who, { type }) =>
    type === "joined" && RETIRED.of(who.state)
      ? `${who.name} is retired. Bring them out of retirement first.`
      : undefined,
  sheet: { retired: sheetField(z.boolean(), (character) => RETIRED.of(character)) },
} satisfies Mechanic;
