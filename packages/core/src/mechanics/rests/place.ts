import * as z from "zod";
import { given, partyAction } from "../../engine/action.ts";
import type { DayState } from "../../engine/day-state.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { partyField } from "../../engine/mechanic.ts";
import { flag, labelled, name } from "../../model/fields.ts";
import type { Party } from "../../model/party.ts";
import { StateField } from "../../model/state-field.ts";
import { type Terrain, terrain, terrainText } from "../../model/terrain.ts";
import { commas } from "../../model/wording.ts";

const placeView = z.object({ name: z.string().nullable(), haven: z.boolean(), sheltered: z.boolean().optional() });
export type Place = z.output<typeof placeView>;

export const PLACE = new StateField<Place>("place", { name: null, haven: false });

export const TERRAIN = new StateField<Terrain | null>("terrain", null);

/** Every change of place comes through here. */
export function reach(dayState: DayState, party: Party, { name, haven, sheltered }: Place): void {
  const isNowhere = name === null && !haven && !sheltered;
  dayState.set(party, PLACE, isNowhere ? PLACE.initial : { name, haven, ...(sheltered && { sheltered }) });
}

const setPlace = partyAction({
  command: "set-place",
  event: "place-set",
  description: "Say where the party is, in what terrain, and whether that is a haven",
  prominence: "common",
  main: "name",
  example: { name: "The Last Lamp", haven: true },
  group: "party",
  words: ["place", "arrive at", { text: "haven", values: { haven: true } }],
  fields: {
    name: labelled(name.optional(), "Place"),
    haven: flag("Haven", "Safe enough for a long rest. A new place is none unless you say so"),
    sheltered: flag("Sheltered", "Out of the weather, as in a cave"),
    terrain: labelled(terrain.optional(), "Terrain", "For foraging and roll tables. It stays until you change it"),
  },
  sentence({ name, haven, sheltered, terrain }, { party }) {
    const land = terrain && `in ${terrainText(terrain)}`;
    if (name) return commas(`${party} is at ${name}`, haven && "a haven", sheltered && "sheltered", land);
    const safety = haven !== undefined && (haven ? "in a haven" : "away from any haven");
    const shelter = sheltered !== undefined && (sheltered ? "sheltered" : "out in the weather");
    const state = commas(safety, shelter, land);
    return state ? `${party} is ${state}` : `${party} moves on`;
  },
  play(party, { name, haven, sheltered, terrain }, dayState) {
    if (terrain) dayState.set(party, TERRAIN, terrain);
    const isNew = name !== undefined || given(haven, sheltered, terrain) === 0;
    const was = isNew ? PLACE.initial : PLACE.of(party);
    reach(dayState, party, {
      name: name ?? was.name,
      haven: haven ?? was.haven,
      sheltered: sheltered ?? was.sheltered,
    });
  },
});

export const place = {
  actions: [setPlace],
  party: {
    isHaven: (party) => PLACE.of(party).haven,
    comeHome: (dayState, party) => dayState.reset(party, PLACE, TERRAIN),
    split: (dayState, party, into) => dayState.copy(party, into, PLACE, TERRAIN),
  },
  partyView: {
    place: partyField(placeView, (party) => PLACE.of(party)),
    terrain: partyField(terrain.nullable(), (party) => TERRAIN.of(party)),
  },
} satisfies Mechanic;
