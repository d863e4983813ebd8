import "./palette.css";
import type { CommandType } from "@waybread/core";
import { Command } from "cmdk";
import { type ReactNode, useState } from "react";
import { membersOf, nameIn, type Place, type Sitting, TOWN, useSitting } from "../campaign/sitting.ts";
import { Dialog } from "../parts/dialog.tsx";
import type { Answer } from "../parts/dialog-stack.tsx";
import { listed } from "../parts/wording.ts";
import type { Draft } from "../sending/draft.ts";
import { actionsOf, prefersPlainPoison } from "./catalogue.ts";
import { drafted, type Intent } from "./intent.ts";
import { type Reading, readings, wordBegun } from "./quick-entry.ts";

export type Pick = { place: Place } | { draft: Draft } | { type: CommandType; intent: Intent };

interface Suggestion {
  readonly title: string;
  readonly detail: string;
  readonly pick: Pick;
}

const MOST_SHOWN = 50;

function described({ action, values }: Reading): string[] {
  return action.fields
    .filter(({ name }) => name in values)
    .map(({ name, title, kind, options }) => {
      if (kind === "flag") return title.toLowerCase();
      if (kind === "number") return `${values[name]} ${title.toLowerCase()}`;
      if (kind === "text") return `“${values[name]}”`;
      return `${title.toLowerCase()} ${options.find(({ value }) => value === values[name])?.title.toLowerCase()}`;
    });
}

function suggestion(reading: Reading, given: Intent, typed: boolean, sitting: Sitting): Suggestion {
  const { action, values } = reading;
  const named = reading.characters.length > 0 ? reading.characters.map(({ id }) => id) : given.characters;
  const characters = (action.accepts.has("characters") && named) || [];
  const intent = { ...given, ...values, characters };
  const saysEnough =
    Object.keys(values).length > 0 || action.fields.length === 0 || (typed && ["eat", "drink"].includes(action.type));
  const ready =
    saysEnough &&
    action.fields.every(({ name, required }) => !required || name in values) &&
    (characters.length > 0 || !action.needsCharacters) &&
    !["join", "merge", "form-party"].includes(action.type) &&
    !(action.type === "poison" && prefersPlainPoison(sitting.campaign));
  const who =
    characters.length > 3
      ? `${characters.length} characters`
      : listed(characters.map((id) => nameIn(sitting.everyone, id)));
  const stops = action.accepts.has("stopOnCollapse") && { stopOnCollapse: true };
  return {
    title: `${who && `${who}: `}${[action.title, ...described(reading)].join(", ")}${ready ? "" : "…"}`,
    detail: action.description,
    pick: ready ? { draft: drafted(action, { ...stops, ...intent }, sitting) } : { type: action.type, intent },
  };
}

function places(typed: string, { everyone, parties, today }: Sitting): Suggestion[] {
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

export function Palette({ intent, answer }: { intent: Intent; answer: Answer<Pick> }): ReactNode {
  const sitting = useSitting();
  const { campaign, everyone, party } = sitting;
  const [text, setText] = useState("");
  const typed = text.trim();
  const actions = actionsOf(campaign).filter(
    ({ accepts }) => (!intent.before || accepts.has("before")) && (!intent.characters || accepts.has("characters")),
  );
  const understood = readings(typed, { actions, everyone, near: membersOf(everyone, party) }).slice(0, MOST_SHOWN);
  const offered = understood.map((reading) => suggestion(reading, intent, typed !== "", sitting));
  const elsewhere = intent.before || intent.characters ? [] : places(typed, sitting);
  const suggestions = /^day\b/i.test(typed) ? [...elsewhere, ...offered] : offered.toSpliced(3, 0, ...elsewhere);
  const example = everyone[0]?.name.slice(0, 3).toLowerCase() ?? "jep";
  return (
    <Dialog
      title={intent.before ? "Insert before that line" : "Quick entry"}
      description={`A few letters are enough: “${example} dri 4”, “all dam 6”, “note Crossed the ford”, “day 7”.`}
    >
      <Command label="Who and what" shouldFilter={false} loop className="palette">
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
