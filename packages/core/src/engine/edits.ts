import { pointsIn } from "../model/character.ts";
import { labelled, name } from "../model/fields.ts";
import { PROFILE_AT_A_GLANCE, type ProfileEdits, profileEdits, profileFields, revised } from "../model/profile.ts";
import { commas, words } from "../model/wording.ts";
import { campaignAction, characterAction, partyAction } from "./action.ts";
import type { Mechanic } from "./mechanic.ts";
import { goToTown } from "./membership.ts";

function editsText(changes: ProfileEdits): string {
  const shown = (value: unknown): unknown => (typeof value === "boolean" ? (value ? "yes" : "no") : value);
  const texts = Object.entries(profileFields).flatMap(([field, schema]) => {
    const value: unknown = changes[field as keyof ProfileEdits];
    const title = schema.meta()?.title?.toLowerCase();
    if (value === undefined) return [];
    if (field === "immuneTo") return `immunity to ${changes.immuneTo?.join(" and ").replaceAll("-", " ") || "nothing"}`;
    if (field === "meterStarts" && value === null) return "the usual start on every meter";
    if (value === null) return field === "saves" || field === "needs" ? `the usual ${title}` : `no ${title}`;
    if (typeof value !== "object") return `${title} ${shown(value)}`;
    return Object.entries(value).map(([part, each]) => {
      if (field === "meterStarts") return each === null ? `the usual start of ${part}` : `${part} starting at ${each}`;
      const what = field === "needs" ? `${part} need` : words(part.toUpperCase(), field === "saves" && "save");
      return each === null ? `the usual ${what}` : `${what} ${each}`;
    });
  });
  return commas(...texts);
}

const edit = characterAction({
  command: "edit-character",
  event: "character-edited",
  description: "Change a character from now on, as for a new level",
  words: [{ text: "level", main: "level" }],
  whom: { one: true },
  atAGlance: PROFILE_AT_A_GLANCE,
  example: { level: 2, maxHp: 19 },
  group: "sheet",
  fields: profileEdits.shape,
  fieldFeatures: { meterStarts: "meters" },
  evenIfDead: true,
  check: (changes) => editsText(changes) === "" && "Give something to change.",
  sentence: (changes, { who }) => `${who} now has ${editsText(changes)}`,
  play(who, changes) {
    const { profile: before, hp } = who.state;
    const profile = revised(before, changes);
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
  description: "Give the party another name",
  example: { name: "The Salt Company" },
  group: "party",
  fields: { name: labelled(name, "Name") },
  outlastsItsDay: true,
  sentence: ({ name }) => `The party takes the name ${name}`,
  play: (party, { name }, dayState) => void dayState.change(party, { name }),
});

const renameCampaign = campaignAction({
  command: "rename-campaign",
  event: "campaign-renamed",
  description: "Give the campaign another name. Its id and links stay the same",
  example: { name: "Saltmarch" },
  fields: { name: labelled(name, "Name") },
  sentence: ({ name }) => `The campaign takes the name ${name}`,
});

/** Changes of name, sheet and company that no rule brings about. */
export const edits = { actions: [edit, leave, renameParty, renameCampaign] } satisfies Mechanic;
