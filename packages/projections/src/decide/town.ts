import type { Character } from "@waybread/core";
import { refuse } from "../refusal.ts";
import { comingDaysInTown } from "../timeline/downtime.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Backdating, Draft } from "./draft.ts";
import { JustBefore, type Place } from "./just-before.ts";
import { ComingDice } from "./look-ahead.ts";

/** Where a command about one character goes. On a later day in town, it takes their clock there. */
export function placeFor(draft: Draft, command: Backdating, character: Character): Place & { downtime?: true } {
  const { history } = draft;
  const today = Viewpoint.of(history, draft.caller).clockOf(character);
  const place = draft.place(command, today);
  const then = history.characterTrack(character.id).at(place.day);
  if (then?.party !== null || then.inTownSince >= place.day) return place;
  if (place.day > today && place.day > history.latestDay()) refuse(`No party has reached day ${place.day} yet.`);
  return { ...place, downtime: true };
}

/** A character as a command for that place finds them: for someone in town, after the downtime that it brings on. */
export function foundOn(draft: Draft, character: Character, place: Place): Character {
  const [{ history }, { day }] = [draft, place];
  const today = history.clockOf(character);
  const then = history.characterTrack(character.id).at(day) ?? character;
  if (then.party !== null || day <= today) return new JustBefore(history, place).character(character.id) ?? then;
  return [...comingDaysInTown(new ComingDice(draft), then, today, day)].at(-1) ?? then;
}
