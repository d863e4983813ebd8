import "./quick-entry.css";
import type { CommandType } from "@waybread/core";
import { Command } from "cmdk";
import { type ReactNode, useState } from "react";
import {
  type Destination,
  membersOf,
  nameIn,
  type OpenCampaign,
  TOWN,
  useCampaign,
} from "../campaign/open-campaign.ts";
import { offeredCommands, prefersPlainPoison } from "../forms/offered-commands.ts";
import { commandFrom, type Prefill } from "../forms/prefill.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { Answer } from "../parts/dialog-stack.tsx";
import { listed } from "../parts/wording.ts";
import type { CommandInput } from "../sending/command-input.ts";
import { type Interpretation, interpret, wordBegun } from "./interpret.ts";

export type Chosen = { place: Destination } | { draft: CommandInput } | { type: CommandType; prefill: Prefill };

interface Suggestion {
  readonly title: string;
  readonly detail: string;
  readonly pick: Chosen;
}

const MOST_SHOWN = 50;

function described({ action, values }: Interpretation): string[] {
  return action.fields
    .filter(({ name }) => name in values)
    .map(({ name, title, kind, options }) => {
      if (kind === "flag") return title.toLowerCase();
      if (kind === "number") return `${values[name]} ${title.toLowerCase()}`;
      if (kind === "text") return `“${values[name]}”`;
      return `${title.toLowerCase()} ${options.find(({ value }) => value === values[name])?.title.toLowerCase()}`;
    });
}

function suggestion(meaning: Interpretation, given: Prefill, typed: boolean, openCampaign: OpenCampaign): Suggestion {
  const { action, values } = meaning;
  const named = meaning.characters.length > 0 ? meaning.characters.map(({ id }) => id) : given.characters;
  const characters = (action.accepts.has("characters") && named) || [];
  const prefill = { ...given, ...values, characters };
  const saysEnough =
    Object.keys(values).length > 0 || action.fields.length === 0 || (typed && ["eat", "drink"].includes(action.type));
  const ready =
    saysEnough &&
    action.fields.every(({ name, required }) => !required || name in values) &&
    (characters.length > 0 || !action.needsCharacters) &&
    !["join", "merge", "form-party"].includes(action.type) &&
    !(action.type === "poison" && prefersPlainPoison(openCampaign.campaign));
  const who =
    characters.length > 3
      ? `${characters.length} characters`
      : listed(characters.map((id) => nameIn(openCampaign.everyone, id)));
  const stops = action.accepts.has("stopOnCollapse") && { stopOnCollapse: true };
  return {
    title: `${who && `${who}: `}${[action.title, ...described(meaning)].join(", ")}${ready ? "" : "…"}`,
    detail: action.description,
    pick: ready
      ? { draft: commandFrom(action, { ...stops, ...prefill }, openCampaign) }
      : { type: action.type, prefill },
  };
}

function places(typed: string, { everyone, parties, today }: OpenCampaign): Suggestion[] {
  const day = Number(/^(?:day\s*)?(\d+)$/i.exec(typed)?.[1]);
  if (day >= 1 && day <= today) {
    return [
      { title: `Go to day ${day}`, detail: "Look back", pick: { place: { day: day < today ? day : undefined } } },
    ];
  }
  const matches = ({ name }: { name: string }): boolean => typed !== "" && wordBegun(typed, name) >= 0;
  return [
    ...everyone.filter(matches).map(({ id, name, party }) => ({
      title: `Open ${name}`,
      detail: "Sheet and charts",
      pick: { place: { screen: `/characters/${id}`, party: party ?? TOWN } },
    })),
    ...parties.filter(matches).map(({ id, name }) => ({
      title: `Open ${name}`,
      detail: "The party's table",
      pick: { place: { screen: "/", party: id } },
    })),
  ];
}

export function QuickEntry({ prefill, answer }: { prefill: Prefill; answer: Answer<Chosen> }): ReactNode {
  const openCampaign = useCampaign();
  const { campaign, everyone, party } = openCampaign;
  const [text, setText] = useState("");
  const typed = text.trim();
  const actions = offeredCommands(campaign).filter(
    ({ accepts }) => (!prefill.before || accepts.has("before")) && (!prefill.characters || accepts.has("characters")),
  );
  const understood = interpret(typed, { actions, everyone, near: membersOf(everyone, party) }).slice(0, MOST_SHOWN);
  const offered = understood.map((meaning) => suggestion(meaning, prefill, typed !== "", openCampaign));
  const elsewhere = prefill.before || prefill.characters ? [] : places(typed, openCampaign);
  const suggestions = /^day\b/i.test(typed) ? [...elsewhere, ...offered] : offered.toSpliced(3, 0, ...elsewhere);
  const example = everyone[0]?.name.slice(0, 3).toLowerCase() ?? "jep";
  return (
    <Dialog
      title={prefill.before ? "Insert before that line" : "Quick entry"}
      description={`A few letters are enough: “${example} dri 4”, “all dam 6”, “note Crossed the ford”, “day 7”.`}
    >
      <Command label="Who and what" shouldFilter={false} loop className="quick-entry">
        <Command.Input data-first value={text} onValueChange={setText} placeholder="Who, what, how much" />
        <Command.List label="Suggestions">
          {suggestions.map(({ title, detail, pick }) => (
            <Command.Item key={JSON.stringify(pick)} value={JSON.stringify(pick)} onSelect={() => answer(pick)}>
              <span>{title}</span> <small>{detail}</small>
            </Command.Item>
          ))}
        </Command.List>
        {suggestions.length === 0 && <p className="empty">No character or action here matches that.</p>}
      </Command>
    </Dialog>
  );
}
