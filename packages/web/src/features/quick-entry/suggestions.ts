import { type FieldOption, type Interpretation, interpret, type Named, plain, RULEBOOK, readDay } from "@waybread/core";
import { livingMembers, type OpenCampaign } from "../../campaign/open-campaign.ts";
import { commandFrom, type Prefill } from "../../commands/forms/prefill.ts";
import { withHazards } from "../../commands/hazards/hazard-choices.ts";
import { type OfferedCommand, offeredCommands } from "../../commands/offered/offered-commands.ts";
import { besidesCommands } from "./besides-commands.ts";
import type { Suggestion } from "./suggestion.ts";
import { topLine } from "./top-line.ts";

const MOST_SHOWN = 9;
const COMMANDS_FIRST = 3;

type Definitions = Readonly<Record<string, readonly (Named & { readonly alsoCalled?: readonly string[] })[]>>;
type Meaning = Interpretation<OfferedCommand>;

/** With the campaign's own things as the options of its fields. Of items, only one that gives light calls a command. */
function withOptions(
  command: OfferedCommand,
  definitions: Definitions,
  { party, campaign }: OpenCampaign,
): OfferedCommand {
  const item = (party?.itemKinds ?? []).filter(({ givesLight }) => givesLight || !command.calledBy);
  const named: Definitions = {
    ...definitions,
    item,
    meter: campaign.meters.map(({ id, label }) => ({ id, name: label })),
  };
  const options = (holds = ""): FieldOption[] | undefined =>
    named[holds]?.map(({ id, name, alsoCalled }) => ({ value: id, title: name, alsoCalled }));
  return {
    ...command,
    fields: command.fields.map((field) => ({ ...field, options: options(field.holds) ?? field.options })),
  };
}

/** What the thing that a line names does, if it names one. */
function summaryOf({ command, values }: Meaning, definitions: Definitions): string | undefined {
  const { holds = "", name = "" } =
    command.fields.find(({ kind, holds }) => kind === "named" && holds !== "item") ?? {};
  const thing = definitions[holds]?.find(({ id }) => id === values[name]);
  return thing && RULEBOOK.definitions.find(({ type }) => type === holds)?.summary(thing);
}

/** Whether the line says enough to be entered as it stands. */
function isComplete({ command, values }: Meaning, characters: readonly string[]): boolean {
  const { fields, button, needsCharacters, needsForm, whom } = command;
  const own = fields.filter(({ name }) => name !== "secret");
  // A meal or a foraging has its usual amount. An edit or an adjustment is nothing without one.
  const isAllAmounts = whom?.one || own.every(({ kind, least = 0 }) => /^(number|counts)$/.test(kind) && least < 0);
  const usualWillDo = own.length === 0 || (needsCharacters && !isAllAmounts);
  return (
    (usualWillDo || !!button?.values || own.some(({ name }) => name in values)) &&
    fields.every(({ name, required }) => !required || name in values) &&
    (characters.length > 0 || !needsCharacters) &&
    !needsForm
  );
}

function suggestion(
  meaning: Meaning,
  given: Prefill,
  openCampaign: OpenCampaign,
  definitions: Definitions,
): Suggestion {
  const { command: offered, values } = meaning;
  const usual = offered.whom?.together ? livingMembers(openCampaign).map(({ id }) => id) : undefined;
  const named = meaning.characters.length > 0 ? meaning.characters.map(({ id }) => id) : (given.characters ?? usual);
  // Orders for all are the party's own, and not an exception for each.
  const isForParty =
    meaning.isEveryone && offered.whom?.partyFields && named?.length === livingMembers(openCampaign).length;
  const characters = (offered.accepts.has("characters") && !isForParty && named) || [];
  const prefill = { ...offered.usual, ...given, ...values, characters, isEveryone: meaning.isEveryone };
  const command = isComplete(meaning, characters) ? commandFrom(offered, prefill, openCampaign) : undefined;
  return {
    title: `${topLine(meaning, characters, openCampaign)}${command ? "" : "…"}`,
    detail: summaryOf(meaning, definitions) ?? offered.description,
    chosen: { type: offered.type, prefill, command },
  };
}

/** Where the likeliest could be wrong, this goes above it, so that Enter opens its form and stores nothing. */
function questionBefore(likeliest: Suggestion | undefined, question: string | undefined): Suggestion[] {
  if (!question || !likeliest || !("command" in likeliest.chosen) || !likeliest.chosen.command) return [];
  const { type, prefill } = likeliest.chosen;
  return [
    { title: `Not sure: ${question}…`, detail: "Choose below, or check it in the form", chosen: { type, prefill } },
  ];
}

/** Nothing if it lies the wrong way from today. */
function dayCalled(words: string, isComing: boolean, { campaign, today }: OpenCampaign): number | undefined {
  const earliest = isComing ? today + 1 : 1;
  const ago = /^(\d+) days? ago$/i.exec(words)?.[1];
  const step = ago ? -ago : { yesterday: -1, today: 0, tomorrow: 1 }[plain(words)];
  const day = typeof step === "number" ? today + step : readDay(campaign.calendar, words, { near: today, earliest });
  return day && day >= earliest && (isComing || day <= today) ? day : undefined;
}

export function suggestionsFor(
  typed: string,
  given: Prefill,
  openCampaign: OpenCampaign,
  definitions: Definitions,
): Suggestion[] {
  const { campaign, everyone } = openCampaign;
  const offered = withHazards(
    offeredCommands(campaign).map((command) => withOptions(command, definitions, openCampaign)),
    openCampaign,
  ).filter(
    ({ accepts }) => (!given.before || accepts.has("before")) && (!given.characters || accepts.has("characters")),
  );
  const meanings = interpret(typed, offered, {
    everyone,
    near: livingMembers(openCampaign),
    rules: campaign.rules,
    dayCalled: (words, isComing) => dayCalled(words, isComing, openCampaign),
  });
  const commands = meanings
    .slice(0, MOST_SHOWN)
    .map((meaning) => suggestion(meaning, given, openCampaign, definitions));
  commands.unshift(...questionBefore(commands[0], meanings[0]?.question));
  const others = given.before || given.characters ? [] : besidesCommands(typed, openCampaign);
  // A screen's, a step's or a button's whole name is meant as that, though it is also a word of some command.
  const isMeant =
    /^(day|open|go to|search|find)\b/i.test(typed) ||
    others.some(({ title, detail }) => !detail && plain(title).replace(/^open |…$/, "") === plain(typed));
  return commands.toSpliced(isMeant ? 0 : COMMANDS_FIRST, 0, ...others).slice(0, MOST_SHOWN);
}
