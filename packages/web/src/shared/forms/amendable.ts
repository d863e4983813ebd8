import { ACTIONS, type CommandType, EVENTS } from "@waybread/core";
import type { EventView } from "@waybread/projections";
import { type OpenCampaign, optionsOf } from "../campaign/open-campaign.ts";
import type { Field } from "./fields.ts";
import { offeredCommand } from "./offered-commands.ts";

/** The command whose fields an event carries. */
export const ENTERED_BY: ReadonlyMap<string, CommandType> = new Map<string, CommandType>([
  ...ACTIONS.map(({ event, command }): [string, CommandType] => [event.shape.type.value, command.shape.type.value]),
  ["noted", "note"],
  ["character-added", "add-character"],
  ["party-formed", "form-party"],
  ["joined", "join"],
  ["parties-merged", "merge"],
  ["party-split", "split"],
  ["orders-set", "set-orders"],
  ["day-elapsed", "pass-days"],
  ["hours-elapsed", "pass-hours"],
  ["turns-elapsed", "pass-turns"],
  ["minutes-elapsed", "pass-minutes"],
]);

const PLAIN = { required: true, whole: true, least: 1, options: [], fields: [] } as const;

/** The fields of a line that a GM can change. */
export function amendable(event: EventView, { campaign, everyone }: OpenCampaign): Field[] {
  if (event.type === "rolled") {
    return [
      { ...PLAIN, name: "face", title: `What the d${event.sides} shows`, kind: "number", most: Number(event.sides) },
    ];
  }
  const type = ENTERED_BY.get(event.type);
  const stored = EVENTS.find(({ shape }) => shape.type.value === event.type)?.shape ?? {};
  const own =
    (type && offeredCommand(campaign, type)?.fields.filter(({ name }) => name in stored && name !== "secret")) || [];
  // What the ledger placed stays where it is.
  if (!type || event.served || type === "pass-days") return own;
  const who: Field = { ...PLAIN, name: "character", title: "Who", kind: "choice", options: optionsOf(everyone) };
  const day: Field = { ...PLAIN, name: "day", title: "Day", kind: "day" };
  return [...own, ...(event.character && type !== "add-character" ? [who] : []), day];
}
