import {
  aboutOf,
  type Character,
  COMMAND_BY_TYPE,
  type Command,
  type CommandOf,
  characterIn,
  type GameEvent,
  partyIn,
  playersMay,
} from "@waybread/core";
import type * as z from "zod";
import type { Journal } from "../journal/journal.ts";
import { latestRules } from "../journal/rules-in-force.ts";
import { Refusal } from "../refusal.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Draft } from "./draft.ts";
import type { PlannedBatch } from "./planned-batch.ts";
import { stillStanding, undoable } from "./undo.ts";

function forbid(message: string): never {
  throw new Refusal("forbidden", message);
}

/** A page or two. */
const PLAYERS_NOTE_LENGTH = 5_000;

/** What giving one of the fields that commands share would be doing. */
const DEEDS: Readonly<Record<string, string>> = {
  day: "enter something for another day",
  before: "enter something earlier in the day",
  dice: "say what the dice showed",
  partyDice: "say what the dice showed",
  secret: "keep something secret",
  cascade: "undo other entries with it",
};

function refuseGmsFields(command: Command, allowed: readonly string[]): void {
  const isGiven = ([field, value]: [string, unknown]): boolean =>
    value !== undefined && value !== false && !["type", "note", ...allowed].includes(field);
  const [field] = Object.entries(command).find(isGiven) ?? [];
  if (field === undefined) return;
  const title = COMMAND_BY_TYPE.get(command.type)?.shape[field]?.meta()?.title ?? field;
  forbid(`Only a GM can ${DEEDS[field] ?? `fill in "${title}"`}. Leave that out, or ask a GM to enter it.`);
}

/** Only a GM amends or hides, and undoing the event, or the event behind a roll, would strike their work with it. */
function isChangedByGm({ standing, secrets }: Journal, event: GameEvent): boolean {
  return standing.latestVersion(event) !== event || secrets.statusOf(event) !== "open";
}

function permitUndo(draft: Draft, command: CommandOf<"undo">): void {
  const { history, caller } = draft;
  const latest = undoable(draft);
  if (command.event || (command.entry && command.entry !== latest?.id))
    forbid("A player can undo only their own latest entry. Ask a GM to undo any other.");
  refuseGmsFields(command, ["entry"]);
  if (!latest) return;
  const view = Viewpoint.of(history, caller);
  const isOpen = (event: GameEvent): boolean => {
    const character = history.characterTrack(characterIn(event) ?? "").present;
    const party = history.partyWithId(partyIn(event) ?? "");
    return event.day === (character ? view.clockOf(character) : party && history.partyClock(party));
  };
  if (!stillStanding(history.journal, latest).every(isOpen)) forbid("That day has ended. Ask a GM to undo it.");
  if (latest.events.some((event) => isChangedByGm(history.journal, event)))
    forbid("A GM has changed that entry. Ask them to undo it.");

  const schema = COMMAND_BY_TYPE.get(latest.command);
  const isMeal = schema && aboutOf(schema).players?.character === "meals";
  const keepsDice = latestRules(history.journal).playersMay !== "meals" || !isMeal;
  if (keepsDice && latest.events.some((event) => event.type === "rolled" && view.shows(event)))
    forbid("That entry rolled dice, so only a GM can undo it.");
}

/** The party that a player names, or the only one that their characters are with; and those of them who are with it. */
function ownParty(draft: Draft, typed: string | undefined): [id: string, own: Character[]] {
  const own = draft.caller.characters.flatMap((id) => draft.history.characterTrack(id).present ?? []);
  const theirs = [...new Set(own.flatMap(({ party }) => party ?? []))];
  if (typed === undefined && theirs.length > 1)
    throw new Refusal("impossible", `Say which party: ${theirs.join(", ")}.`);
  const { id, name } = draft.party(typed ?? theirs[0] ?? forbid("None of your characters is with a party."));
  if (!theirs.includes(id)) forbid(`None of your characters is with ${name}. Its own players or a GM can enter that.`);
  return [id, own.filter(({ party }) => party === id)];
}

/** Refuses what the caller's role does not allow. Returns the command, with a player's party filled in. */
export function permit<Asked extends Command | PlannedBatch>(draft: Draft, asked: Asked): Asked {
  const { caller, history } = draft;
  if (caller.role === "gm") return asked;
  if (caller.role === "viewer") forbid("A viewer can only read. A GM can make you a player.");
  const command = asked as Command & Partial<Omit<CommandOf<"note">, "type">>;
  const written = (command.note?.length ?? 0) + (command.type === "note" ? command.text.length : 0);
  if (written > PLAYERS_NOTE_LENGTH) {
    const limit = `A player's note can be at most ${PLAYERS_NOTE_LENGTH} characters, and this has ${written}`;
    throw new Refusal("too-large", `${limit}. Send it in parts.`);
  }
  if (command.type === "undo") {
    permitUndo(draft, command);
    return asked;
  }

  const { title, players } = aboutOf(COMMAND_BY_TYPE.get(command.type) as z.ZodObject);
  if (!players) forbid(`"${title}" is for GMs only. Ask one to enter it.`);
  const namesCharacters = command.character !== undefined || command.characters !== undefined;
  if (players.character && !namesCharacters && !(players.party && command.party !== undefined))
    forbid("Say which of your characters it is for. Only a GM can enter it for everyone.");
  const whom = namesCharacters ? "character" : "party";
  if (!playersMay(latestRules(history.journal), players, whom)) {
    const what = `"${title}"${whom === "party" ? " for the party" : ""}`;
    forbid(`In this campaign only a GM can enter ${what}. They can let players do so, under Members and invites.`);
  }
  const { fields = [], only, evenIfHelpless } = players;
  const fixed = Object.entries(only?.values ?? {});
  if (fixed.some(([field, value]) => (command as Record<string, unknown>)[field] !== value))
    forbid(`A player can enter only "${only?.title}". Any other is for a GM.`);
  const naming = namesCharacters ? ["character", "characters"] : ["party"];
  refuseGmsFields(command, [...naming, ...fields, ...fixed.map(([field]) => field)]);

  // By their own sheet, so that a refusal tells them nothing that it does not.
  const view = Viewpoint.of(history, caller);
  const isUnable = (character: Character): boolean => view.see(character).condition.helpless && !evenIfHelpless;
  const refuseFor = ({ profile }: Character): never => forbid(`${profile.name} cannot do that just now. Ask a GM.`);
  if (!namesCharacters) {
    const [party, own] = ownParty(draft, command.party);
    if (own.every(isUnable)) own.forEach(refuseFor);
    return { ...asked, party };
  }
  for (const character of draft.characters(command)) {
    if (!caller.characters.includes(character.id))
      forbid(`${character.profile.name} is not your character. Their own player or a GM can enter that.`);
    if (isUnable(character)) refuseFor(character);
  }
  return asked;
}
