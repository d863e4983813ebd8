import { type CommandInput, commandSchema } from "@waybread/core";
import { type Caller, type Outcome, parsed } from "@waybread/projections";
import type { Campaigns } from "../ledger/campaigns.ts";
import { DIVE, DROWNING, FAMINE, OPENING, SALT } from "./story.ts";

/** Plays forty days of a West Marches campaign, by the commands that a GM would give. Returns its id. */
export async function playDemo(campaigns: Campaigns, caller: Caller): Promise<string> {
  const id = await campaigns.create(caller, { name: "The Salt Marches", rules: { preset: "3e", air: "held-breath" } });
  const ledger = await campaigns.ledger(id);
  const send = (command: CommandInput): Promise<Outcome> => ledger.send(caller, parsed(commandSchema, command));

  for (const command of [...OPENING, ...FAMINE, ...DIVE]) await send(command);
  const save = (await send(DROWNING)).events.find(({ type }) => type === "rolled");
  await send({
    type: "amend",
    event: save?.id ?? "",
    with: { face: 17 },
    note: "Misread across the table: it was a 17",
  });
  for (const command of SALT) await send(command);
  return id;
}
