import type { Values } from "@waybread/core";
import type { EventView } from "@waybread/projections";
import { dequal } from "dequal/lite";
import type { ReactNode } from "react";
import { useCampaign } from "../../campaign/open-campaign.ts";
import { useDays } from "../../campaign/use-days.ts";
import { FormDialog } from "../../parts/dialog.tsx";
import { useFields } from "../../parts/fields.ts";
import { useSend } from "../sending/use-send.tsx";
import { amendable } from "./amendable.ts";
import { CharacterPicker } from "./character-picker.tsx";
import { FieldInputs } from "./field-inputs.tsx";

export function AmendDialog({ event }: { event: EventView }): ReactNode {
  const openCampaign = useCampaign();
  const days = useDays();
  const fields = amendable(event, openCampaign);
  const { send } = useSend();
  const [values, field, setValues] = useFields<Values>(event);
  const { value: chosen, onChange } = field("characters");

  function submit(): Promise<boolean> {
    const changed = [...fields.map(({ name }) => name), "characters"].filter(
      (name) => !dequal(values[name], event[name]),
    );
    if (changed.length === 0) throw new Error("Nothing is different yet.");
    const changes = Object.fromEntries(changed.map((name) => [name, values[name] ?? null]));
    return send({ type: "amend", event: event.id, with: changes });
  }
  return (
    <FormDialog
      title="Amend"
      description={`${days.title(event.day)}: ${event.sentence}`}
      verb="Preview"
      submit={submit}
    >
      {Array.isArray(chosen) && (
        <CharacterPicker title="Who" offered={openCampaign.everyone} chosen={chosen} onChange={onChange} />
      )}
      <FieldInputs fields={fields} values={values} onChange={setValues} />
    </FormDialog>
  );
}
