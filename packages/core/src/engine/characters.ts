import { pointsIn } from "../model/character.ts";
import { labelled, name } from "../model/fields.ts";
import { PROFILE_AT_A_GLANCE, type ProfileEdits, profileEdits, profileFields, revised } from "../model/profile.ts";
import { commas, words } from "../model/wording.ts";
import { characterAction, partyAction } from "./action.ts";
import type { Mechanic } from "./mechanic.ts";
import { goToTown } from "./membership.ts";

function editsText(edits: ProfileEdits): string {
  const shown = (value: unknown): unknown => (typeof value === "boolean" ? (value ? "yes" : "no") : value);
  const changes = Object.entries(profileFields).flatMap(([field, schema]) => {
    const value: unknown = edits[field as keyof ProfileEdits];
    const title = schema.meta()?.title?.toLowerCase();
    if (value === undefined) return [];
    if (field === "immuneTo") return `immunity to ${edits.immuneTo?.join(" and ").replaceAll("-", " ") || "nothing"}`;
    if (field === "meterStarts" && value === null) return "the usual start on every meter";
    if (value === null) return field === "saves" || field === "needs" ? `the usual ${title}` : `no ${title}`;
    if (typeof value !== "object") return `${title} ${shown(value)}`;
    return Object.entries(value).map(([part, each]) => {
      if (field === "meterStarts") return each === null ? `the usual start of ${part}` : `${part} starting at ${each}`;
      const what = field === "needs" ? `${part} need` : words(part.toUpperCase(), field === "saves" && "save");
      return each === null ? `the usual ${what}` : `${what} ${each}`;
    });
  });
  return commas(...changes);
}

const edit = characterAction({
  command: "edit-character",
  event: "character-edited",
  title: "Edit character",
  description: "Change a character from now on, as for a new level",
  words: [{ text: "level", main: "level" }],
  whom: { one: true },
  atAGlance: PROFILE_AT_A_GLANCE,
  example: { level: 2, maxHp: 19 },
  group: "sheet",
  fields: profileEdits.shape,
  fieldFeatures: { meterStarts: "meters" },
  evenIfDead: true,
  check: (edits) => editsText(edits) === "" && "Give something to change.",
  sentence: (edits, { who }) => `${who} now has ${editsText(edits)}`,
  play(who, edits) {
    const { profile: before, hp } = who.state;
    const profile = revised(before, edits);
    // Their wounds stay as they are, but a lower maximum is no blow, and fells nobody.
    const edited = Math.max(Math.min(1, hp), hp + profile.maxHp - before.maxHp);
    who.update({ profile, hp: who.dead ? hp : edited });
    // No score goes below 0, so a lower normal score can leave less to lose.
    for (const { cause, ability } of who.state.losses) {
      who.regain(cause, ability, pointsIn(who.state.losses, ability) - who.normal(ability));
    }
    who.examine("Their sheet is changed", undefined, "gm");
  },
});

const leave = characterAction({
  command: "leave",
  event: "left",
  title: "Leave party",
  description: "Go back to town",
  group: "party",
  evenIfDead: true,
  outlastsItsDay: true,
  goesToTown: true,
  sentence: (_, { who }) => `${who} goes back to town`,
  play: (who, _, dayState) => (who.state.party === null ? `${who.name} is already in town.` : goToTown(dayState, who)),
});

const renameParty = partyAction({
  command: "rename-party",
  event: "party-renamed",
  title: "Rename party",
  description: "Give the party another name",
  main: "name",
  example: { name: "The Salt Company" },
  group: "party",
  fields: { name: labelled(name, "Name") },
  outlastsItsDay: true,
  sentence: ({ name }) => `The party takes the name ${name}`,
  play: (party, { name }, dayState) => void dayState.change(party, { name }),
});

export const characters = { actions: [edit, leave, renameParty] } satisfies Mechanic;
