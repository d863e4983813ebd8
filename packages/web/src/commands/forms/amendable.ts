import type { Field } from "@waybread/core";
import type { EventView } from "@waybread/projections";
import { type OpenCampaign, optionsOf } from "../../campaign/open-campaign.ts";
import { ENTERED_BY } from "../offered/events.precomputed.ts";
import { aboutCommand, offeredCommand } from "../offered/offered-commands.ts";

/** A field that the page asks for, and no schema has. */
export function ownField(name: string, title: string, kind: Field["kind"], more?: Partial<Field>): Field {
  return { name, title, kind, required: true, whole: true, least: 1, options: [], fields: [], ...more };
}

/** The fields of a line that a GM can change. */
export function amendable(event: EventView, { campaign, everyone }: OpenCampaign): Field[] {
  const most = Number(event.sides);
  if (event.type === "rolled") return [ownField("face", `What the d${most} shows`, "number", { most })];
  const [type, unstored = []] = ENTERED_BY.get(event.type) ?? [];
  const fixed = ["secret", ...unstored];
  const own = (type && offeredCommand(campaign, type)?.fields.filter(({ name }) => !fixed.includes(name))) || [];
  // What the ledger placed stays where it is.
  if (!type || event.served || aboutCommand(type).accepts.has("from")) return own;
  const who = ownField("character", "Who", "choice", { options: optionsOf(everyone) });
  const day = ownField("day", "Day", "day");
  return [...own, ...(event.character && aboutCommand(type).accepts.has("character") ? [who] : []), day];
}
