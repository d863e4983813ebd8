import { type CommandInput, commandSchema } from "@waybread/core";
import { type Caller, type Outcome, parsed } from "@waybread/projections";
import type { Campaigns } from "../ledger/campaigns.ts";
import { fromTheRescue, untilTheDrowning } from "./story.ts";

/** Plays six weeks of a West Marches campaign, by the commands that a GM would give. Returns its id. */
export async function playDemo(campaigns: Campaigns, caller: Caller): Promise<string> {
  const id = await campaigns.create(caller, { name: "The Salt Marches", rules: { preset: "3e", air: "held-breath" } });
  const ledger = await campaigns.ledger(id);
  const send = (command: CommandInput): Promise<Outcome> => ledger.send(caller, parsed(commandSchema, command));
  let last: Outcome | undefined;
  for (const command of untilTheDrowning()) last = await send(command);
  const event = last?.events.find(({ type }) => type === "rolled")?.id ?? "";
  await send({ type: "amend", event, with: { face: 17 }, note: "Misread across the table: it was a 17" });
  for (const command of fromTheRescue()) await send(command);
  return id;
}
