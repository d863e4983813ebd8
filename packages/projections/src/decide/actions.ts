import {
  ACTIONS,
  type ActionCommand,
  type Character,
  type CommandOf,
  type ConditionName,
  isBreathless,
} from "@waybread/core";
import { Refusal, refuse } from "../refusal.ts";
import { Viewpoint } from "../viewpoint/viewpoint.ts";
import type { Draft } from "./draft.ts";
import type { NewEvent, Steps } from "./new-event.ts";

const BY_COMMAND = new Map(ACTIONS.map((action) => [action.command.shape.type.value, action]));

/** A command without what says where, to whom and how it is entered. */
export function ownFields(command: object): Record<string, unknown> {
  const { type, character, characters, party, day, before, note, dice, cascade, ...fields } = command as Record<
    string,
    unknown
  >;
  return fields;
}

/** What a schema cannot say without spoiling the forms that are made from it. */
export function refuseIncoherent(type: string, fields: Readonly<Record<string, unknown>>): void {
  const given = (...names: string[]): number => names.filter((name) => fields[name] !== undefined).length;
  const faults: Readonly<Record<string, string | false>> = {
    "ability-damaged":
      (given("points", "steps", "to") !== 1 && "Give one of points, steps and to.") ||
      (fields.petrifying === true && fields.ability !== "dex" && "Only DEX damage can be petrifying."),
    "ability-restored": given("points", "steps") > 1 && "Give points or steps, not both.",
    afflicted: given("rounds", "hours", "days") > 1 && "Give at most one of rounds, hours and days.",
    "poison-treated":
      (fields.treatment === "slow") !== (given("rounds") === 1) && "Give rounds with slow, and only then.",
    adjusted: given("exhaustion", "hungerDie") === 0 && "Give exhaustion or hungerDie.",
    "supplies-set": given("pounds", "pints") === 0 && "Give pounds or pints.",
    stocked: given("pounds", "pints") === 0 && "Give pounds or pints.",
    "orders-set": given("food", "water", "weather") === 0 && "Give food, water or weather.",
    "character-edited": Object.keys(fields).length === 0 && "Give something to change.",
  };
  const fault = faults[type];
  if (fault) throw new Refusal("malformed", fault);
}

/** A remedy would give away the secret that it answers, so it is secret too. */
function answersASecret(draft: Draft, command: ActionCommand, character: Character): boolean {
  const players = Viewpoint.ofPlayers(draft.history);
  const unseen = (condition: ConditionName): boolean =>
    character.condition.is(condition) && !players.see(character).condition.is(condition);
  if (command.type === "treat-poison") return unseen("poisoned");
  if (command.type === "cure") return unseen(command.condition);
  if (command.type === "disbelieve") return unseen("hallucinating");
  return (command.type === "restore-ability" || command.type === "restore-levels") && players.veils(character);
}

/** One event for each subject, with the command's own fields. */
export function* decideAction(draft: Draft, command: ActionCommand): Steps {
  const { history } = draft;
  const shape = BY_COMMAND.get(command.type)?.event.shape;
  const type = shape?.type.value ?? "";
  const fields = ownFields(command);
  refuseIncoherent(type, fields);

  if (shape && "party" in shape) {
    const party = draft.party((command as CommandOf<"stock">).party);
    yield [{ type, ...draft.place(command, history.partyClock(party)), party: party.id, ...fields } as NewEvent];
    return;
  }
  const events = draft.characters(command as CommandOf<"eat">).map((character) => {
    const place = draft.place(command, history.clockOf(character));
    const then = history.characterTrack(character.id).at(place.day) ?? character;
    // In town no rounds pass, so they would drown unseen when they next set out.
    if (command.type === "leave" && isBreathless(then) && place.day === history.clockOf(character))
      refuse(`${character.profile.name} is without air. Settle that before they go to town.`);
    const secret = answersASecret(draft, command, then) || undefined;
    return { type, ...place, character: character.id, secret, ...fields } as NewEvent;
  });
  yield events;
}
