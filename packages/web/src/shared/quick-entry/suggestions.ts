import { type CommandType, dayText, type Hazard, hazardSummary, readDay } from "@waybread/core";
import { type Destination, isAlive, membersOf, nameIn, type OpenCampaign, TOWN } from "../campaign/open-campaign.ts";
import { screensFor } from "../campaign/screens.ts";
import { TIME_STEPS } from "../campaign/time-steps.ts";
import { offeredCommands, poisonsAreHazards } from "../forms/offered-commands.ts";
import { commandFrom, type Prefill, usualFor } from "../forms/prefill.ts";
import { withHazards } from "../hazards/hazard-choices.ts";
import { amount, label, listed } from "../parts/wording.ts";
import type { CommandInput } from "../sending/command-input.ts";
import type { Step } from "../sending/undo-history.ts";
import { actionsOnShow } from "./actions-on-show.ts";
import { interpret } from "./interpret.ts";
import type { Interpretation, Named } from "./interpretation.ts";
import { plain, wordBegun } from "./words.ts";

/** Somewhere to go, a step back or forward, a button to press, or a form, which is skipped if the command is complete. */
export type Chosen =
  | { destination: Destination }
  | { step: Step }
  | { button: string }
  | { type: CommandType; prefill: Prefill; command?: CommandInput };

export interface Suggestion {
  readonly title: string;
  readonly detail: string;
  readonly chosen: Chosen;
}

const MOST_SHOWN = 9;
const MOST_NAMED = 3;

function livingMembers({ everyone, party }: OpenCampaign): Named[] {
  return membersOf(everyone, party).filter(isAlive);
}

function described({ action, values }: Interpretation): string[] {
  const fields = action.fields
    .filter(({ name }) => name in values)
    .map(({ name, title, kind, options, provision }) => {
      const value = values[name];
      if (name === "hazard") return `${options.find((option) => option.value === value)?.title}`;
      if (name === "for") return `for ${value}`;
      if (kind === "flag") return title.toLowerCase();
      if (kind === "item") return `${value}`;
      if (kind === "counts") return listed(Object.entries(Object(value)).map(([item, count]) => `${item} ${count}`));
      if (provision)
        return `${typeof value === "number" ? `${amount(value)} ${provision === "food" ? "lb" : value === 1 ? "pint" : "pints"}` : `${value} of ${provision}`}`;
      if (kind === "text") return `“${value}”`;
      if (kind === "choice") return `${title} ${options.find((option) => option.value === value)?.title}`.toLowerCase();
      return `${typeof value === "number" ? amount(value) : value} ${value === 1 ? title.replace(/s\b/, "") : title}`.toLowerCase();
    });
  return values.note ? [...fields, `reason “${values.note}”`] : fields;
}

/** One step of time goes by the name on its button. */
function titleOf(meaning: Interpretation): string {
  const step = TIME_STEPS.find(({ type, unit }) => type === meaning.action.type && meaning.values[unit] === 1);
  const details = described(meaning);
  return step && details.length === 1 ? step.title : [meaning.action.title, ...details].join(", ");
}

/** Whether the line says enough to be entered as it stands. */
function isComplete(
  { action, values }: Interpretation,
  characters: readonly string[],
  { campaign }: OpenCampaign,
): boolean {
  const { type, fields, main, needsCharacters } = action;
  const usualWillDo =
    fields.length === 0 || (needsCharacters && fields.every(({ kind, name }) => kind !== "number" || name === main));
  return (
    (usualWillDo || fields.some(({ name }) => name in values)) &&
    fields.every(({ name, required }) => !required || name in values) &&
    (characters.length > 0 || !needsCharacters) &&
    !["join", "merge", "form-party"].includes(type) &&
    !(type === "poison" && poisonsAreHazards(campaign))
  );
}

function suggestion(
  meaning: Interpretation,
  given: Prefill,
  openCampaign: OpenCampaign,
  hazards: readonly Hazard[],
): Suggestion {
  const { action, values } = meaning;
  const hazard = action.type === "expose" && hazards.find(({ id }) => id === values.hazard);
  // A party rests together, unless the line says who.
  const usual = action.type === "rest" ? livingMembers(openCampaign).map(({ id }) => id) : undefined;
  const named = meaning.characters.length > 0 ? meaning.characters.map(({ id }) => id) : (given.characters ?? usual);
  const characters = (action.accepts.has("characters") && named) || [];
  const prefill = {
    ...usualFor(action),
    ...given,
    ...values,
    characters,
  };
  const command = isComplete(meaning, characters, openCampaign)
    ? commandFrom(action, prefill, openCampaign)
    : undefined;
  const who =
    characters.length > MOST_NAMED
      ? `${characters.length} characters`
      : listed(characters.map((id) => nameIn(openCampaign.everyone, id)));
  return {
    title: `${who && `${who}: `}${titleOf(meaning)}${command ? "" : "…"}`,
    detail: hazard ? hazardSummary(hazard) : action.description,
    chosen: { type: action.type, prefill, command },
  };
}

function besidesCommands(typed: string, { campaign, everyone, parties, today, runsGame }: OpenCampaign): Suggestion[] {
  const sought = typed.replace(/^(open|go to)\s+/i, "");
  const day = readDay(campaign.calendar, sought, { near: today }) ?? 0;
  const go = (title: string, detail: string, destination: Destination): Suggestion => ({
    title,
    detail,
    chosen: { destination },
  });
  const lookBack = go(`Go to ${dayText(campaign.calendar, day, today)}`, "Look back", {
    day: day < today ? day : undefined,
  });
  const matches = (name: string): boolean =>
    sought !== "" && sought.split(/\s+/).every((word) => wordBegun(word, name) >= 0);
  return [
    ...actionsOnShow()
      .filter(({ title }) => matches(title))
      .map(({ title }) => ({ title, detail: "", chosen: { button: title } })),
    ...(day >= 1 && day <= today ? [lookBack] : []),
    ...everyone
      .filter(({ name }) => matches(name))
      .map(({ id, name }) => go(`Open ${name}`, "Sheet and charts", { screen: `/characters/${id}` })),
    ...[...parties, { id: TOWN, name: "Town" }]
      .filter(({ name }) => matches(name))
      .map(({ id, name }) => go(`Open ${name}`, "Its table", { screen: "/", party: id })),
    ...screensFor(runsGame)
      .filter(({ title }) => matches(title))
      .map(({ screen, title }) => go(`Open ${title}`, "", { screen })),
    ...(matches("See the forecast") && sought.length > 3
      ? [go("See the forecast", "Supplies", { screen: "/supplies" })]
      : []),
    ...(["undo", "redo"] as const)
      .filter(matches)
      .map((step) => ({ title: label(step), detail: "", chosen: { step } })),
  ];
}

export function suggestionsFor(
  typed: string,
  given: Prefill,
  openCampaign: OpenCampaign,
  hazards: readonly Hazard[],
): Suggestion[] {
  const { campaign, everyone, party } = openCampaign;
  const actions = withHazards(offeredCommands(campaign), hazards, openCampaign).filter(
    ({ accepts }) => (!given.before || accepts.has("before")) && (!given.characters || accepts.has("characters")),
  );
  const meanings = interpret(typed, {
    actions,
    everyone,
    items: party?.itemKinds,
    near: livingMembers(openCampaign),
  });
  const commands = meanings.slice(0, MOST_SHOWN).map((meaning) => suggestion(meaning, given, openCampaign, hazards));
  const others = given.before || given.characters ? [] : besidesCommands(typed, openCampaign);
  // A screen's, a step's or a button's whole name is meant as that, though it is also a word of some command.
  const isMeant =
    /^(day|open|go to)\b/i.test(typed) ||
    others.some(({ title, detail }) => !detail && plain(title).replace(/^open |…$/, "") === plain(typed));
  return commands.toSpliced(isMeant ? 0 : MOST_NAMED, 0, ...others).slice(0, MOST_SHOWN);
}
