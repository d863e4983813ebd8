import { ACTIONS, type CommandType, EVENTS } from "@waybread/core";
import type { EventView } from "@waybread/projections";
import { dequal } from "dequal/lite";
import { type ReactNode, useState } from "react";
import { type OpenCampaign, optionsOf, useCampaign } from "../campaign/open-campaign.ts";
import { Dialog } from "../parts/dialog.tsx";
import { useDismiss } from "../parts/dialog-stack.tsx";
import { Form } from "../parts/form.tsx";
import { Empty } from "../parts/states.tsx";
import type { Values } from "../sending/command-input.ts";
import { useSend } from "../sending/use-send.tsx";
import { FieldInputs } from "./field-inputs.tsx";
import type { Field } from "./fields.ts";
import { offeredCommand } from "./offered-commands.ts";

/** The command whose fields an event carries. */
const ENTERED_BY: ReadonlyMap<string, CommandType> = new Map<string, CommandType>([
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
]);

const PLAIN = { required: true, whole: true, least: 1, options: [], fields: [] } as const;

function amendable(event: EventView, { campaign, everyone }: OpenCampaign): Field[] {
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
  const day: Field = { ...PLAIN, name: "day", title: "Day", kind: "number" };
  return [...own, ...(event.character && type !== "add-character" ? [who] : []), day];
}

export function AmendDialog({ event }: { event: EventView }): ReactNode {
  const fields = amendable(event, useCampaign());
  const { send } = useSend();
  const dismiss = useDismiss();
  const [values, setValues] = useState<Values>(event);

  async function submit(): Promise<void> {
    const changed = fields.filter(({ name }) => !dequal(values[name], event[name]));
    if (changed.length === 0) throw new Error("Nothing is different yet.");
    const changes = Object.fromEntries(changed.map(({ name }) => [name, values[name] ?? null]));
    if (await send({ type: "amend", event: event.id, with: changes })) dismiss();
  }
  return (
    <Dialog title="Amend" description={`Day ${event.day}: ${event.sentence}`}>
      {fields.length === 0 ? (
        <Empty>This line has no details to change. Undo it, and insert what happened instead.</Empty>
      ) : (
        <Form verb="Preview" submit={submit}>
          <FieldInputs fields={fields} values={values} onChange={setValues} />
        </Form>
      )}
    </Dialog>
  );
}
